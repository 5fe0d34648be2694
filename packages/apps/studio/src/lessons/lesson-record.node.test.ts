import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../../../core/engine/test/random-play.js';
import { applyChange } from './lesson-record.js';

const change = (series, count, base) => ({
  id: 'week',
  series,
  count,
  base,
  draft: { name: 'week', label: `${series}${count}`, passMark: '', tasks: [] },
});

function labelsAfter(changes) {
  const records = new Map();
  for (const each of changes) applyChange(records, each);
  return [...records.values()].map(({ draft }) => draft.label).sort();
}

describe('changes to one lesson', () => {
  it('make one lesson if each tab has seen the other’s, also if one arrives twice', () => {
    const [first, second] = [change('a', 2, ''), change('b', 1, 'a/2')];
    expect(labelsAfter([change('a', 1, ''), first, second, first, second])).to.eql(['b1']);
  });

  it('leave the last version of each tab that wrote at the same time, in any order and however often', () => {
    const changes = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.integer({ min: 1, max: 9 })), {
      minLength: 1,
    });
    forAll(200, [changes], (arriving) => {
      const last = Object.fromEntries(arriving.toSorted(([, a], [, b]) => a - b));
      const all = [
        change('start', 1, ''),
        ...arriving.map(([series, count]) => change(series, count, 'start/1')),
      ];
      expect(labelsAfter(all)).to.eql(
        Object.entries(last)
          .map((entry) => entry.join(''))
          .sort(),
      );
    });
  });
});

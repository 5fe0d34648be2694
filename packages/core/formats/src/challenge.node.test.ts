import { describe, it } from 'node:test';
import { expect } from 'chai';
import { challengeName, challengeSetup } from './challenge.js';

describe('the name of a challenge', () => {
  it('is the ISO week for weekly, also at the turn of a year', () => {
    const weeks = {
      '2026-01-01T00:00Z': '2026-W01',
      '2025-12-29T00:00Z': '2026-W01',
      '2025-12-28T23:59Z': '2025-W52',
      '2026-12-31T12:00Z': '2026-W53',
      '2027-01-03T23:59Z': '2026-W53',
      '2027-01-04T00:00Z': '2027-W01',
      '2023-01-01T12:00Z': '2022-W52',
      '2028-02-29T12:00Z': '2028-W09',
    };
    for (const [time, week] of Object.entries(weeks))
      expect(challengeName('weekly', new Date(time)), time).to.equal(week);
  });

  it('is the same at one moment in every time zone', (test) => {
    const { TZ = 'UTC' } = process.env;
    test.after(() => (process.env.TZ = TZ));
    for (const zone of ['Pacific/Kiritimati', 'Europe/Berlin', 'Pacific/Honolulu']) {
      process.env.TZ = zone;
      const namesAt = (time) => ['daily', 'weekly'].map((text) => challengeName(text, Date.parse(time)));
      expect(namesAt('2027-01-03T23:30Z')).to.eql(['2027-01-03', '2026-W53']);
      expect(namesAt('2027-01-04T00:30Z')).to.eql(['2027-01-04', '2027-W01']);
    }
  });

  it('does not depend on the spacing or the Unicode form that an editor wrote', () => {
    expect(challengeName(' Ma\u0308rz\u00a0 3 ')).to.equal('März 3');
    expect(challengeName('Weekly', 0)).to.equal('1970-W01');
  });

  it('has 1 to 60 characters', () => {
    expect(challengeName('x'.repeat(60))).to.have.length(60);
    for (const bad of [' ', 'x'.repeat(61), 3])
      expect(() => challengeName(bad)).to.throw(RangeError, '1 to 60');
  });

  it('gives the same pieces in every release', () => {
    expect(challengeSetup('KW 3').seed).to.equal(850809891);
  });
});

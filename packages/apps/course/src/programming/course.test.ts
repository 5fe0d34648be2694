import { Translator } from '@tetris-elements/i18n';
import { expect } from 'chai';
import { variants } from '../../../../../test/harness/variants.js';
import { botKind } from '../bot/index.js';
import { codeKind } from '../code/index.js';
import { programmingCourse } from './course.js';
import { programmingSolutions } from './solutions.js';

const t = new Translator('de');
const parts = programmingSolutions(t);
const steps = programmingCourse(t).tasks.map((task, index) => ({ ...task, ...parts[index] }));

function judge({ kind, fields }, code) {
  const { read, judge } = { code: codeKind, bot: botKind }[kind];
  return judge(read(fields).value, code, { signal: new AbortController().signal, context: { t } });
}

describe('the programming course in the sandbox', () => {
  // The last step comes first, because its starter has the most in it, also imports.
  for (const step of variants(steps.toReversed()))
    it(`accepts the solution of "${step.label}", and not its starter`, async function () {
      this.timeout(120_000);
      expect(await judge(step, step.starter)).to.include({ solved: false, isUndecided: false });
      expect(await judge(step, step.solution)).to.include({ solved: true });
    });
});

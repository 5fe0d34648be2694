import { describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { playRound, viewOf } from '@tetris-elements/bots';
import { startRound } from '@tetris-elements/engine';
import { readLesson, taskKeys, writeLesson } from '@tetris-elements/formats';
import { Translator } from '@tetris-elements/i18n';
import { parse } from 'acorn';
import { expect } from 'chai';
import { readBotFields } from '../bot/fields.js';
import { programmingCourse, stepsOf } from './course.js';
import { programmingSolutions } from './solutions.js';

const LANGUAGES = ['de', 'en'];
const english = new Translator('en');
const ids = stepsOf(english).map(({ id }) => id);
const tasksIn = (t) => programmingCourse(t).tasks;
const starterOf = (id) => tasksIn(english)[ids.indexOf(id)].starter;
const solutionOf = (id) => programmingSolutions(english)[ids.indexOf(id)].solution;

/** The syntax tree as text, which comments and white space do not change. */
function treeOf(code) {
  const tree = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  return JSON.stringify(tree, (key, value) => (key === 'start' || key === 'end' ? undefined : value));
}

function functionIn(code, name) {
  const body = code.replace(/^import .*|^export default /gm, '');
  return new Function('viewOf', 'startRound', `'use strict';${body}\nreturn ${name};`)(viewOf, startRound);
}

const played = new Map();

/** `course.test.ts` asks the real kinds. This is quicker, also because equal bots play only once. */
async function solves(code, fields) {
  if (fields.function) {
    const run = functionIn(code, fields.function);
    return JSON.parse(fields.examples).every(({ args, returns }) => isDeepStrictEqual(run(...args), returns));
  }
  const key = treeOf(code) + JSON.stringify(fields);
  if (!played.has(key)) played.set(key, await winsEachRound(functionIn(code, 'bot'), fields));
  return played.get(key);
}

async function winsEachRound(bot, fields) {
  for (const options of readBotFields(fields).value.rounds) {
    const { outcome } = (await playRound(bot, { ...options, timeLimit: Infinity })).round;
    const mustOnlyLast = !fields.goalLines && !fields.mode;
    if (!(mustOnlyLast ? outcome.reason === 'piece-limit' : outcome.won)) return false;
  }
  return true;
}

describe('the programming course', () => {
  for (const lang of LANGUAGES) {
    const t = new Translator(lang);
    const parts = programmingSolutions(t);
    tasksIn(t).forEach(({ label, starter, fields }, index) => {
      it(`has a solution for "${label}", which its starter is not`, async () => {
        const { solution, further } = parts[index];
        expect(await solves(starter, fields), 'starter').to.be.false;
        expect(await solves(solution, fields), 'solution').to.be.true;
        expect(await solves(solution, { ...fields, ...further }), 'further cases').to.be.true;
      });
    });

    it(`stays the same through a lesson file in ${lang}`, () => {
      const lesson = programmingCourse(t);
      expect(readLesson(JSON.parse(JSON.stringify(writeLesson(lesson)))).value).to.eql({
        lesson,
        badTasks: [],
      });
    });
  }

  it('has the same keys in each language, so that a change of language keeps the progress', () => {
    expect(taskKeys(tasksIn(new Translator('de')))).to.eql(taskKeys(tasksIn(english)));
  });

  it('has the same code in its starters, whatever a translation says', () => {
    const t = { msg: () => 'one\n} two\r*/ three\u2028` $& $1 ' + 'x'.repeat(100) };
    const trees = (translator) => tasksIn(translator).map(({ starter }) => treeOf(starter));
    expect(trees(t)).to.eql(trees(english));
  });

  it('names the same code in its German and English texts', () => {
    const codeIn = (t) => tasksIn(t).map(({ text, hint }) => `${text} ${hint}`.match(/`[^`\n]+`/g)?.sort());
    expect(codeIn(new Translator('de'))).to.eql(codeIn(english));
  });

  it('uses only the syntax that it teaches', () => {
    const code = ids.flatMap((id) => [starterOf(id), solutionOf(id)]);
    expect(code.map(treeOf).join()).not.to.match(
      /Arrow|Pattern|Spread|Conditional|While|Template|FunctionExpression|"(map|reduce|filter|sort)"/,
    );
  });

  it('shows an answer that only knows the examples', async () => {
    const parts = programmingSolutions(english);
    for (const [index, { fields }] of tasksIn(english).entries()) {
      const { further } = parts[index];
      if (!fields.function || !further) continue;
      const code = `function ${fields.function}(...args) {
        return ${fields.examples}.find((each) => JSON.stringify(each.args) === JSON.stringify(args))?.returns;
      }`;
      expect([await solves(code, fields), await solves(code, { ...fields, ...further })]).to.eql([
        true,
        false,
      ]);
    }
  });

  describe('has goals for a bot', () => {
    const fieldsOf = (id) => tasksIn(english)[ids.indexOf(id)].fields;

    it('that the bot of the step before does not reach', async () => {
      const bots = ids.filter((id) => !fieldsOf(id).function);
      for (const [index, id] of bots.slice(1).entries())
        expect(await solves(solutionOf(bots[index]), fieldsOf(id)), id).to.be.false;
    });

    it('that other ways to write the idea reach too', async () => {
      const changes = [
        ['lowest', ') > depth', ') >= depth'],
        ['avoid', '- holes', '- 10 * holes'],
        ['weights', '8 * holes', '5 * holes'],
        ['weights', '8 * holes', '10 * holes'],
        ['versus', 'rating - 20', 'rating - 100'],
      ];
      for (const [id, from, to] of changes) {
        expect(solutionOf(id)).to.include(from);
        expect(await solves(solutionOf(id).replace(from, to), fieldsOf(id)), `${id}: ${to}`).to.be.true;
      }
    });
  });
});

import { playRound } from '@tetris-elements/bots';
import { placements } from '@tetris-elements/engine';
import { Translator } from '@tetris-elements/i18n';
import { expect } from '../../../../../test/harness/index.js';
import { timeOutAfterPrinting } from '../../test/hang.js';
import { problemText, runBot, runMove } from './index.js';

const options = { seed: 'lab', pieceLimit: 3 };
const run = (code, more) => runBot({ code, options: { ...options, ...more } });
const inBot = (...lines) =>
  ['export default function bot({ placements, pieces }) {', ...lines, '}'].join('\n');
const FIRST = inBot('console.log("piece", pieces);', 'return placements[0];');

describe('runBot', () => {
  it('plays as `playRound` does, and keeps each position, choice and output', async () => {
    const ran = await run(`console.log('loaded');${FIRST}`);
    const { replay } = await playRound((view) => view.placements[0], options);
    expect(ran).to.deep.include({ won: true, pieces: 3, output: 'loaded', problem: undefined, replay });
    expect(ran.moves.map(({ output }) => output)).to.eql(['piece 0', 'piece 1', 'piece 2']);
    expect(ran.moves.map(({ round }) => round.lockedPieces)).to.eql([0, 1, 2]);
    for (const { round, placement } of ran.moves) expect(placement).to.eql(placements(round)[0]);
  });

  it('has not won where the pieces run out before the goal', async () => {
    expect(await run(FIRST, { goalLines: 4 })).to.include({ won: false, pieces: 3 });
  });

  it('names a mistake in the code only after a lost round', async () => {
    const code = inBot('if (pieces = 2) pieces++;', 'return placements[0];');
    expect((await run(code)).problem).to.be.undefined;
    expect((await run(code, { goalLines: 4 })).problem).to.eql({ kind: 'assignment-in-condition', line: 2 });
  });

  it('runs one position again with other code', async () => {
    const { round } = (await run(FIRST)).moves[2];
    const move = await runMove({ code: FIRST.replace('[0]', '[5]'), round });
    expect(move).to.deep.include({ placement: placements(round)[5], output: 'piece 2' });
    expect((await runMove({ code: '(', round })).problem.kind).to.equal('unclosed');
  });

  it('gives the output before an endless loop to its move', async () => {
    const code = FIRST.replace('return', 'while (pieces === 1); return');
    const { won, moves, problem } = await timeOutAfterPrinting('piece 1', () => run(code));
    expect([won, problem.kind, problem.line]).to.eql([false, 'timeout', 3]);
    expect(moves.map(({ output }) => output)).to.eql(['piece 0', 'piece 1']);
    expect(moves[1].placement).to.be.undefined;
  });

  it('lets a correct bot copy, extend and list what it gets', async () => {
    const { moves, problem } = await run(
      inBot(
        'const [p] = placements;',
        'p.line ??= 1;',
        'const { weight = 1 } = p;',
        'const keys = []; for (const key in structuredClone(p)) keys.push(key);',
        'console.log(keys.slice(-2).join(), "size" in placements, new Set().size, p instanceof Object);',
        'return Promise.resolve(p).then((same) => same);',
      ),
    );
    expect(problem).to.be.undefined;
    expect(moves[0].output).to.equal('loses,line false 0 true');
  });

  it('runs a protocol worker', async () => {
    const worker = `
      onmessage = ({ data }) => {
        if (data.type === 'rules') postMessage({ type: 'ready' });
        if (data.type === 'suggest') postMessage({ type: 'suggestion', moves: [data.view.placements[0].move] });
      };
      postMessage({ type: 'info', features: ['tetris-elements/view'] });`;
    const { pieces, problem } = await run(worker, { think: 1, randomSeed: 2 });
    expect([pieces, problem]).to.eql([3, undefined]);
  });

  /** The code, the line of its mistake, a part of the message, and how many pieces the bot places. */
  const MISTAKES = [
    [
      inBot('for (const p of placements)', 'if (p.line > 0) return p;', 'return placements[0];'),
      3,
      'mean “lines”?',
      3,
    ],
    [inBot('return placements.find((p) => !p.height);'), 2, 'no property “height”', 3],
    ['export default function bot({ placement }) {\nreturn placement[0];\n}', 1, 'mean “placements”?', 0],
    [
      '\nexport default function bot(placements) { return placements[0]; }',
      2,
      'braces around the parameter',
      0,
    ],
    [
      'export default function bot(board, placements) {\nreturn placements[0];\n}',
      1,
      'bot({ board, placements })',
      0,
    ],
    [inBot('placements[0];'), 1, '“bot” returns nothing', 0],
    [inBot('return placements;'), 1, 'a whole list', 0],
    [inBot('return 3;'), 1, 'but it returned: 3', 0],
    [inBot('return board;'), 2, 'between the braces', 0],
    ['export default function bot(view) {\nreturn placements[0];\n}', 2, 'mean “view.placements”?', 0],
    [inBot('return holes([]);'), 2, "import { holes } from 'tetris-elements/bots';", 0],
    ['\nfunction bot({ placements }) {}', 2, 'export default function bot', 0],
    [`\nimport 'lodash';${FIRST}`, 2, 'imports “lodash”', 0],
  ];

  it('explains a beginner’s mistakes, each with its line', async () => {
    const unexplained = [];
    for (const [code, line, words, placed] of MISTAKES) {
      const { problem, pieces } = await run(code);
      const text = problem && problemText(problem, new Translator('en'));
      if (problem?.line !== line || !text.includes(words) || pieces !== placed)
        unexplained.push([code, problem]);
    }
    expect(unexplained, JSON.stringify(unexplained)).to.be.empty;
  });
});

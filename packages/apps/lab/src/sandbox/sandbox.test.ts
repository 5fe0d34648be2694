import { DEFAULT_CONTEST } from '@tetris-elements/arena';
import { playRound } from '@tetris-elements/bots';
import { failureOf } from '@tetris-elements/bots/hosting';
import { expect, mount, until } from '../../../../../test/harness/index.js';
import { BotSandbox } from './index.js';

const FIRST = 'export default ({ placements }) => placements[0];';

/** A classic worker that speaks the protocol, and lays each piece on the middle of the stack. */
const PROTOCOL_WORKER = `
  let queue;
  onmessage = ({ data }) => {
    if (data.type === 'rules') postMessage({ type: 'ready' });
    if (data.type === 'start') queue = data.queue;
    if (data.type === 'new_piece') queue.push(data.piece);
    if (data.type === 'play') queue.shift();
    if (data.type !== 'suggest') return;
    const at = (y) => ({ location: { type: queue[0], orientation: 'north', x: 4, y }, spin: 'none' });
    postMessage({ type: 'suggestion', moves: Array.from({ length: 22 }, (_, y) => at(y)) });
  };
  postMessage({ type: 'info', name: 'Worker', features: null });`;

async function play(source, randomSeed = 1) {
  const sandbox = new BotSandbox(source, DEFAULT_CONTEST, { randomSeed, print() {} });
  const played = await sandbox.started.then(
    (bot) => playRound(bot, { seed: 'sandbox', pieceLimit: 4 }),
    (thrown) => ({ fault: failureOf(thrown) }),
  );
  await sandbox.stop();
  return played;
}

describe('a bot in the sandbox', () => {
  it('may be a module with the library’s measures, or a protocol worker', async () => {
    const measuring = `import { holes } from "tetris-elements/bots";
      import * as engine from 'tetris-elements/engine';
      export default ({ placements }) => placements[engine.WIDTH * holes([])];`;
    for (const source of [measuring, PROTOCOL_WORKER])
      expect((await play(source)).round.lockedPieces).to.equal(4);
  });

  it('is told what is wrong with it', async () => {
    const faultOf = async (source) => {
      const { kind, line, error } = (await play(source)).fault;
      return error ? `${line} ${error}` : kind;
    };
    expect(await faultOf('export default function bot(placements) { return placements[0]; }')).to.equal(
      'view-as-list',
    );
    expect(await faultOf(`import { hols } from 'tetris-elements/bots'; ${FIRST}`)).to.equal(
      "1 SyntaxError: 'tetris-elements/bots' has no export 'hols'",
    );
    expect(await faultOf('export default {};')).to.equal('no-function');
    expect(
      await faultOf(
        `import { holes } from 'tetris-elements/bots';\nexport default function bot() {\n  placments.sort();\n}`,
      ),
    ).to.match(/^3 ReferenceError: .*placments/);
    expect(await faultOf('\n\nnull.go(); postMessage({});')).to.match(/^3 .*TypeError/);
  });

  it('gets the same random numbers from the same seed', async () => {
    const module = 'export default ({ placements: all }) => all[Math.floor(Math.random() * all.length)];';
    const worker = PROTOCOL_WORKER.replace('x: 4,', 'x,').replace(
      'const at',
      'const x = 2 + Math.floor(Math.random() * 6); const at',
    );
    for (const source of [module, worker]) {
      const { replay } = await play(source, 1);
      expect((await play(source, 1)).replay).to.eql(replay);
      expect((await play(source, 2)).replay).not.to.eql(replay);
    }
  });

  it('reaches neither the page, its storage nor its server', async () => {
    const served = new URL('../../test/run-page.html', import.meta.url).href;
    const script = new URL('../../../../core/bots/examples/low.js', import.meta.url).href;
    const { fault } = await play(`
        const ways = {
          own: () => fetch('data:,here'),
          page: () => document.title,
          storage: () => localStorage.length,
          database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('a'), { onsuccess, onerror })),
          fetch: () => fetch('${served}', { mode: 'no-cors' }),
          script: () => import('${script}'),
        };
        export default async function bot() {
          const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
          throw Object.keys(ways).filter((_, index) => tries[index].status === 'fulfilled');
        }`);
    expect(fault.error).to.equal('["own"]');
  });

  it('may print a lot', async () => {
    const { fault } = await play(`export default ({ placements, pieces }) => {
      for (let line = 0; !pieces && line < 20000; line++) console.debug();
      return placements[0];
    };`);
    expect(fault).to.be.null;
  });
});

describe('a bot with a direct channel', () => {
  it('plays as it does without one, may print in each move, and its output comes before its failure', async () => {
    const source = `export default ({ placements, pieces }) => {
      for (let line = 0; pieces > 2 && line < 1500; line++) console.debug(pieces);
      return pieces === 11 ? 7 : placements.sort((a, b) => b.cells[0][1] - a.cells[0][1])[0];
    };`;
    const playWith = async (isDirect) => {
      let output = '';
      const options = { randomSeed: 1, print: (text) => (output += text), isDirect };
      const sandbox = new BotSandbox(source, DEFAULT_CONTEST, options);
      const { replay, fault } = await playRound(await sandbox.started, { seed: 'a', timeLimit: Infinity });
      const played = { replay, fault, lastLine: output.slice(-3) };
      await sandbox.stop();
      return played;
    };
    expect(await playWith(true))
      .to.eql(await playWith(false))
      .and.include({ lastLine: '11\n' });
  });
});

describe('the sandbox under a content policy', () => {
  async function problemsUnder(content) {
    const { contentWindow: page } = await mount(
      '<iframe src="/packages/apps/lab/test/run-page.html"></iframe>',
    );
    await until(() => page.runBot, 'the page');
    const meta = Object.assign(page.document.createElement('meta'), {
      httpEquiv: 'Content-Security-Policy',
      content,
    });
    page.document.head.append(meta);
    const runs = await Promise.all([
      page.runExamples({ code: 'function f() {}', functionName: 'f', examples: [] }),
      page.runBot({ code: FIRST, options: { pieceLimit: 1 } }),
    ]);
    return runs.map(({ problem }) => problem?.kind);
  }

  for (const policy of [
    "default-src 'self'",
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
    "script-src 'self' 'unsafe-inline'",
    "script-src 'self' 'unsafe-inline' blob:",
  ])
    it(`says that it is forbidden by ${policy}`, async () => {
      expect(await problemsUnder(policy)).to.eql(['forbidden', 'forbidden']);
    });

  it('needs no more than inline scripts, blob: and data:', async () => {
    const problems = await problemsUnder("default-src 'none'; script-src 'unsafe-inline' blob: data:");
    expect(problems).to.eql([undefined, undefined]);
  });
});

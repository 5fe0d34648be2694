import sinon from 'sinon';
import {
  all,
  click,
  eventually,
  expect,
  passTime,
  stopClock,
  textOf,
  until,
} from '../../../../../test/harness/index.js';
import {
  fillForm,
  contestEnded,
  dialogOf,
  dropBots,
  FIRST,
  mountArena,
  placesOf,
  playContest,
  tableOf,
} from '../../test/arena-tab.js';
import { forgetStudioData } from '../../test/storage.js';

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

async function begin(files) {
  const tab = await mountArena();
  await dropBots(tab, files);
  await fillForm(tab, {});
  await click('Start the contest');
  return tab;
}

async function tableAfter(files) {
  const tab = await begin(files);
  await contestEnded(tab);
  return tableOf(tab);
}

describe('an untrusted bot in the studio', () => {
  beforeEach(forgetStudioData);

  it('may be a module with the library’s measures, or a protocol worker', async () => {
    const measuring = `import { holes } from "tetris-elements/bots";
      import * as engine from 'tetris-elements/engine';
      export default ({ placements }) => placements[engine.WIDTH * holes([])];`;
    const table = await tableAfter({ 'module.js': measuring, 'worker.js': PROTOCOL_WORKER });
    expect(table).to.have.members(['module 1/1', 'worker 1/1']);
  });

  it('is told what is wrong with it', async () => {
    const table = await tableAfter({
      'typo.js': `import { holes } from 'tetris-elements/bots';\nexport default function bot() {\n  placments.sort();\n}`,
      'name.js': `import { hols } from 'tetris-elements/bots'; ${FIRST}`,
      'list.js': 'export default function bot(placements) { return placements[0]; }',
      'object.js': 'export default {};',
      'worker.js': `\n\nnull.go(); postMessage({});`,
    });
    expect(table[0]).to.match(/^list .* uses “placements” as a list/);
    expect(table[1]).to.match(/^name .* line 1: SyntaxError: 'tetris-elements\/bots' has no export 'hols'$/);
    expect(table[2]).to.match(/^object .* exports no bot/);
    expect(table[3]).to.match(/^typo .* error in line 3: ReferenceError: .*placments/);
    expect(table[4]).to.match(/^worker .* error in line 3: .*TypeError/);
  });

  it('ties with its copy, also if it plays by chance', async () => {
    const module = 'export default ({ placements: all }) => all[Math.floor(Math.random() * all.length)];';
    const worker = PROTOCOL_WORKER.replace('x: 4,', 'x,').replace(
      'const at',
      'const x = 2 + Math.floor(Math.random() * 6); const at',
    );
    const tab = await mountArena();
    await dropBots(tab, { 'a.js': module, 'b.js': module, 'c.js': worker, 'd.js': worker });
    await playContest(tab, { 'Piece limit': '60' });
    expect(placesOf(tab)).to.eql(['1', '1', '3', '3']);
  });

  it('reaches neither the page, its storage nor its server', async () => {
    const served = new URL('../../test/bot-v1.json', import.meta.url).href;
    const script = new URL('../../../../core/bots/examples/low.js', import.meta.url).href;
    const [row] = await tableAfter({
      'curious.js': `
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
        }`,
    });
    expect(row).to.match(/has an error: \["own"\]$/);
  });

  it('loses its own round to an endless loop, and what it printed before is shown', async () => {
    stopClock();
    const received = sinon.spy(MessageEvent.prototype, 'data', ['get']).get;
    const tab = await begin({
      'loops.js': 'export default () => { console.log("row", { y: 3 }); for (;;); };',
      'sound.js': FIRST,
    });
    const frame = await until(() => all('iframe')[0]);
    await until(() => received.returnValues.some((data) => data?.message?.text), 'the output');
    passTime(20_000);
    await passTimeUntilGone(frame);
    await contestEnded(tab);
    expect(tableOf(tab)).to.have.length(2).and.include('sound 1/1');
    expect(textOf(tab)).to.include('Does a loop never end');
    expect(all('iframe')).to.be.empty;
    await click('Watch loops');
    expect(dialogOf(tab)).to.include('Output row {"y":3}');
  });

  it('is not started while the bot before it still runs code after its round', async () => {
    const tab = await mountArena();
    const goesOn = `export default ({ placements }) => {
      (async () => { for (;;) await null; })();
      return placements[0];
    };`;
    await dropBots(tab, { 'a.js': goesOn, 'b.js': FIRST });
    await fillForm(tab, { 'Piece limit': '1' });
    stopClock();
    const sent = sinon.spy(MessagePort.prototype, 'postMessage');
    await click('Start the contest');
    const frame = await until(() => all('iframe')[0]);
    await until(() => sent.calledWithMatch({ type: 'tetris-elements/close' }), 'the end of the round');
    passTime(2000);
    expect(all('iframe')).to.eql([frame]);
    await passTimeUntilGone(frame);
    await contestEnded(tab);
    expect(tableOf(tab)).to.eql(['a 1/1', 'b 1/1']);
  });

  it('may print a lot', async () => {
    const chatty = `export default ({ placements }) => {
      for (let line = 0; line < 20000; line++) console.debug();
      return placements[0];
    };`;
    const tab = await mountArena();
    await dropBots(tab, { 'chatty.js': chatty });
    await playContest(tab, { 'Piece limit': '1' });
    expect(tableOf(tab)).to.eql(['chatty 1/1']);
  });
});

async function passTimeUntilGone(frame) {
  await eventually(() => {
    if (frame.isConnected) passTime(20);
    expect(frame.isConnected).to.be.false;
  });
}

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
  setCores,
  tableOf,
} from '../../test/arena-tab.js';
import { forgetStudioData } from '../../test/storage.js';

async function begin(files) {
  const tab = await mountArena();
  await dropBots(tab, files);
  await fillForm(tab, {});
  await click('Start the contest');
  return tab;
}

describe('an untrusted bot in the studio', () => {
  beforeEach(forgetStudioData);
  beforeEach(() => setCores(1));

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
    expect(dialogOf(tab)).to.include('Output row { y: 3 }');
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
});

async function passTimeUntilGone(frame) {
  await eventually(() => {
    if (frame.isConnected) passTime(20);
    expect(frame.isConnected).to.be.false;
  });
}

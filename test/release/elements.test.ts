import '../../packages/apps/app/src/course.js';
import {
  catchWarnings,
  expect,
  itInFullRun,
  mount,
  record,
  stopClock,
  topOut,
  until,
} from '../harness/index.js';
import { survey } from './survey.js';

const fetchText = async (path) => (await fetch(new URL(path, import.meta.url))).text();
const { elements } = JSON.parse(await fetchText('names.json'));
const recordings = (await fetchText('../../packages/core/formats/test/recordings-v1.jsonl'))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const listOf = (names) => names.split(' ').filter(Boolean);
const missing = (names, isThere) => listOf(names).filter((name) => !isThere(name));

describe('a page written against the release', function () {
  this.timeout(60_000);
  beforeEach(() => void stopClock());

  for (const [tag, { manifest }] of Object.entries(elements)) {
    it(`finds <${tag}> with its attributes, properties and methods`, async () => {
      const element = await mount(`<${tag}></${tag}>`);
      await until(() => tag !== 'tetris-replay' || element.state);
      const { observedAttributes } = element.constructor;
      expect(missing(manifest.attributes, (name) => observedAttributes.includes(name))).to.eql([]);
      expect(missing(manifest.members, (name) => name in element)).to.eql([]);
    });
  }

  itInFullRun('reaches the same parts and custom properties', async () => {
    const found = await survey();
    for (const [tag, { inUse }] of Object.entries(elements)) {
      for (const [kind, names] of Object.entries(inUse)) {
        expect(
          missing(names, (name) => found[tag][kind].has(name)),
          `${kind} of <${tag}>`,
        ).to.eql([]);
      }
    }
  });

  it('hears every event of a game, with the same fields', async () => {
    const FIELDS = {
      'tetris-state':
        'status rules mode level score lines elapsed speed board piece ghost next hold holdUsed goalLines piecesLeft outcome loaded saving keyboard settings fixed variant challenge countdown roundNumber pieces stats streak backToBack incoming opponent goalFeat featDone garbageLeft undoable hintable hint outlook assisted restartAsked again task offer',
      'tetris-action': 'action applied',
      'tetris-lock': 'piece rows lines points attack',
      'tetris-over':
        'score lines level elapsed rules mode won reason ranked variant challenge pieces stats assisted matchesPage',
      'tetris-save': 'round signal respondWith',
      'tetris-saved': 'ok reason',
      'tetris-read': 'topic',
      'tetris-error': 'code message',
      'tetris-exit': '',
    };
    const SETTINGS =
      'lang theme scale rules mode startLevel ghost marks repeat repeatDelay repeatInterval keys musicVolume effectsVolume muted cues speech hint opponent softDrop previews countdown buttons';
    catchWarnings();
    const game = await mount('<tetris-game></tetris-game>');
    const heard = Object.keys(FIELDS).map((type) => [type, record(document, type)]);
    for (const type of ['start', 'pause', 'resume', 'save', 'no such command']) game.send({ type });
    game.send({ type: 'read', topic: 'score' });
    topOut(game);
    game.send({ type: 'exit' });
    for (const [type, details] of heard) {
      expect(details, type).not.to.be.empty;
      expect(
        missing(FIELDS[type], (name) => name in details[0]),
        type,
      ).to.eql([]);
    }
    expect(missing(SETTINGS, (name) => name in game.state.settings)).to.eql([]);
  });

  // The engine's own tests run in Node. This shows that every browser's arithmetic gives the same rounds.
  it('loads each recorded save, and plays each recorded replay to its end', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    const player = await mount('<tetris-replay></tetris-replay>');
    await until(() => player.state);
    for (const { name, save, replay } of recordings) {
      game.send({ type: 'load', round: save });
      expect(game.state, name).to.include({ loaded: true, score: save.score, elapsed: save.elapsed });
      player.replay = replay;
      player.send({ type: 'seek', time: Infinity });
      const { score, lines, elapsed, outcome } = player.state;
      expect({ score, lines, elapsed, ...outcome }, name).to.eql(replay.result);
    }
  });
});

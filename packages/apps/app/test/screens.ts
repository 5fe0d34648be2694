import {
  all,
  freshStorage,
  mount,
  passTime,
  rendered,
  shown,
  tap,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import { eachSection, openSection } from '../../../elements/settings/test/form.js';
import { RESULT_WAIT } from '@tetris-elements/ui/input';
import '../src/all.js';

export const mountApp = (attributes = '') =>
  mount(`<tetris-app storage="${freshStorage()}" ${attributes}></tetris-app>`);

/** The dialog in front, else the result, if there is one. */
export const frontDialog = () =>
  all('tetris-result, tetris-dialog').findLast((each) => all('dialog', each)[0]?.open);

export const dialog = () => until(frontDialog);

/** Waits for the visible element with these part names. One in the dialog in front comes first. */
export function part(names) {
  const selector = names.replace(/(\S+) ?/g, '[part~="$1"]');
  return until(() => shown(selector, frontDialog()), `the part ${names}`);
}

/** Presses a button as a screen reader does, which is much quicker than through the driver. */
export async function press(name) {
  const button = await part(`button ${name}`);
  button.focus();
  button.click();
  await rendered();
}

async function closeDialog() {
  (await part('dialog-close')).click();
  await rendered();
}

async function* visit(game) {
  await part('empty');
  yield 'start';
  await press('load');
  await until(() => shown('.none'));
  yield 'no saves';
  await press('watch');
  await until(() => shown('.panel.empty'));
  yield 'replay without a file';
  await closeDialog();
  await press('rules');
  yield 'rules';
  await closeDialog();

  await press('start');
  await Promise.all(['hint', 'left', 'next', 'figure', 'mute', 'save'].map(part));
  yield 'hint';
  tap(game, 'hold', 'hard-drop', 'left', 'hard-drop');
  yield 'play';
  await press('save');
  await until(() => shown('.floating .message'));
  yield 'save message';
  await press('pause');
  yield 'pause';
  for (const name of ['home', 'quit']) {
    await press(name);
    yield `${name} question`;
    await press('no');
  }
  await press('settings');
  await part('form');
  for await (const section of eachSection(frontDialog())) yield `settings, ${section}`;
  await openSection('gamepad', game);
  await press('pad-button');
  await part('button cancel');
  yield 'button prompt';
  await press('cancel');
  await openSection('keyboard', game);
  await press('key');
  await part('button cancel');
  yield 'key prompt';
  await press('cancel');
  await closeDialog();

  await press('resume');
  topOut(game);
  await part('name-field');
  passTime(RESULT_WAIT);
  yield 'result';
  await press('watch');
  await part('seek');
  await part('next');
  await part('figure');
  yield 'replay';
  await closeDialog();
  await press('leave');
  await part('button clear');
  yield 'scores';

  await press('load');
  const save = await part('saved-round');
  yield 'saves';
  shown('button', save).click();
  await rendered();
  yield 'loaded round';
  await press('home');
  Object.assign(game, { startBoard: 'XXX....XXX/XXXX..XXXX', goalLines: 2, pieceLimit: 3 });
  yield 'puzzle';
  await press('quit');
  await part('launcher');
  yield 'closed';
}

/**
 * Walks an app through every screen and dialog, under the rules that show the most. On each, `inspect` gets what the
 * player can reach (the dialog in front, else the app) and returns its faults. The clock must be stopped.
 */
export async function faultsOnEveryScreen(game, inspect) {
  game.send({ type: 'configure', settings: { rules: 'modern' } });
  const faults = [];
  for await (const screen of visit(game)) {
    await rendered();
    const animations = all('*', game).flatMap((element) => element.getAnimations());
    const moving = animations.map(({ animationName }) => animationName);
    for (const animation of animations) animation.finish();
    const found = await inspect(frontDialog() ?? game, { screen, moving });
    faults.push(...found.map((fault) => `${screen}: ${fault}`));
  }
  return faults.join('\n');
}

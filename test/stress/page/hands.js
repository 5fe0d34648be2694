// What a person does on any page, and the time that passes meanwhile. Each act returns a few words for the log.
import { below, oneIn, pick, weighted } from './chance.js';
import { check } from './invariants.js';
import { aimAt, click, focused, nameOf, openModals, reachable, WAYS_OUT } from './screen.js';
import { KEYS, TEXTS } from './values.js';
import { activation, clock, nextPicture, settle, spyOn } from './world.js';

const CONTROLS = 'button, input, select, textarea, summary, tetris-board';

const JUNK = [new File(['{"format":'], 'broken.json'), new File([], 'empty.js')];

/** A file picker gets one of these, or junk. What the page exports joins them. */
export const files = [];
spyOn(URL, 'createObjectURL', (_, __, [blob]) => {
  if (blob.type.includes('json')) files.push(new File([blob], 'exported.json'));
});
HTMLAnchorElement.prototype.click = () => {};
HTMLInputElement.prototype.click = function () {
  const fitting = files.filter(({ name }) => this.accept.split(',').some((ending) => name.endsWith(ending)));
  const transfer = new DataTransfer();
  transfer.items.add(pick(fitting.length && !oneIn(4) ? fitting : JUNK));
  this.files = transfer.files;
  this.dispatchEvent(new Event('change', { bubbles: true }));
};

/** First a kind of control, so that the many in the settings don't crowd out the others. */
export function anyControl(selector) {
  return pick(pick([...Map.groupBy(reachable(selector), nameOf).values()]) ?? []);
}

export function fill(field, text = field.max ? below(+field.max + 2) : pick(TEXTS)) {
  field.focus({ preventScroll: true });
  if (field.options) field.selectedIndex = below(field.options.length);
  else field.value = text;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Replaces all that the code editor holds, and gives the new code. */
export function pasteOver(editor, code) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', code);
  editor.focus({ preventScroll: true });
  editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', ctrlKey: true, cancelable: true }));
  editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  return code;
}

/** Clicks the first match that a person can click. `where` is for the complaint if there is none. */
export async function clickOn(selector, where, filter = () => true) {
  const button = reachable(selector).filter(filter).find(aimAt);
  check(button, `Stuck: no ${selector} shows ${where}.`);
  activation.isActive = true;
  click(button);
  await settle();
}

export async function closeDialogs() {
  for (let clicks = 0; openModals().length; clicks++) {
    check(clicks < 5, 'Stuck: a dialog stays open, whatever is clicked.');
    await clickOn(`${WAYS_OUT}, .controls [part~=close]`, 'in the dialog');
    // A dialog's `close` event comes with the next picture.
    await nextPicture();
    await settle();
  }
}

export const HANDS = {
  key() {
    const [code, type] = [pick(KEYS), oneIn(3) ? 'keyup' : 'keydown'];
    const modifiers = { repeat: oneIn(8), ctrlKey: oneIn(20), metaKey: oneIn(20) };
    const init = { code, key: code, bubbles: true, composed: true, cancelable: true, ...modifiers };
    focused().dispatchEvent(new KeyboardEvent(type, init));
    return `${type} ${code}`;
  },

  click() {
    const control = anyControl(CONTROLS);
    if (!control) return 'nothing';
    if (control.matches('select, textarea, input:not([type=radio], [type=checkbox])')) fill(control);
    else click(control, !oneIn(10));
    return nameOf(control);
  },

  time() {
    const milliseconds = below(pick([50, 700, 700, 6000]));
    clock.tick(milliseconds);
    return milliseconds;
  },

  /** The computer sleeps, so that timers fire late, or its date is set back. */
  jump() {
    const milliseconds = pick([1500, 130_000, 3_600_000, -86_400_000]);
    if (milliseconds > 0) clock.jump(milliseconds);
    else clock.setSystemTime(Date.now() + milliseconds);
    return milliseconds;
  },
};

/** Input that only the browser's driver can give, as `[device, method, ...arguments]`. */
export function realInput() {
  // A select's list is a window of its own, which opens in real time.
  if (oneIn(3) || focused().localName === 'select') {
    const control = anyControl('button, summary, tetris-board');
    const point = control && aimAt(control);
    return point && ['mouse', 'click', ...point];
  }
  return ['keyboard', weighted({ press: 4, down: 1, up: 1 }), pick(KEYS)];
}

// What a player can see and reach, found without the game's help.
import { spyOn } from './world.js';

export const app = document.querySelector('#app');
export const game = document.querySelector('#game');
export const lesson = document.querySelector('#lesson');
/** Those that this page has. */
export const games = [app, game, lesson].filter(Boolean);

/** Every element under `root`, through shadow roots. */
export function everything(root = document, found = []) {
  for (const element of root.querySelectorAll('*')) {
    found.push(element);
    if (element.shadowRoot) everything(element.shadowRoot, found);
  }
  return found;
}

export const all = (selector) => everything().filter((element) => element.matches(selector));

/** The matches in an element's shadow root, at any depth. */
export const inside = (host, selector) =>
  everything(host.shadowRoot).filter((element) => element.matches(selector));

export const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

/** Of `{name: selector}`, the names of those that are on show. */
export function shownAmong(screens) {
  const shown = all(Object.values(screens).join()).filter(
    // An element with `display: contents` has no box of its own.
    (element) => isShown(element) || (element.shadowRoot && inside(element, '*').some(isShown)),
  );
  return Object.keys(screens).filter((name) => shown.some((element) => element.matches(screens[name])));
}

const hostOf = (element) => element.getRootNode().host;

/** The nearest host that is not an `InternalElement`. */
function outerHostOf(element) {
  const host = hostOf(element);
  return host?.exportsAllParts ? outerHostOf(host) : host;
}

/** The element and all that is drawn around it, innermost first. */
export function around(element) {
  const outer = element.assignedSlot ?? element.parentElement ?? hostOf(element);
  return outer ? [element, ...around(outer)] : [element];
}

function byId(id, element) {
  return element && (element.getRootNode().getElementById?.(id) ?? byId(id, hostOf(element)));
}

const OWNERS = 'tetris-app, tetris-game, tetris-lesson, tetris-replay, .part[for]';

/** The game or replay that an element belongs to. */
export function ownerOf(element) {
  const owner = around(element).find((outer) => outer.matches(OWNERS));
  return owner?.hasAttribute('for') ? byId(owner.getAttribute('for'), owner) : owner;
}

let modals = [];
spyOn(HTMLDialogElement.prototype, 'showModal', (_, dialog) => {
  modals = [...modals.filter((other) => other !== dialog), dialog];
});

/** The topmost is the last. */
export const openModals = () => (modals = modals.filter((dialog) => dialog.matches(':modal')));

/** Whether a dialog is the launcher's window, which holds the app. */
export const isWindow = (dialog) => dialog.matches('[part=window]');

/** The buttons that close a dialog and change nothing. */
export const WAYS_OUT = 'button:is([part~=no], [part~=cancel], [part~=dialog-close])';

/** The visible matches that no modal dialog shuts off. */
export function reachable(selector) {
  const modal = openModals().at(-1);
  return all(selector).filter(
    (element) =>
      !element.disabled &&
      isShown(element) &&
      !around(element).some(({ inert }) => inert) &&
      (!modal || around(element).includes(modal)),
  );
}

/** Scrolls to an element. Returns its middle, unless something else lies over that. */
export function aimAt(element) {
  element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  const hit = element.getRootNode().elementFromPoint(...point);
  return element.contains(hit) ? point : undefined;
}

export function focused() {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Such as `saves delete`: the element that draws it, and its own name. */
export function nameOf(element) {
  const own = element.part[element.part.length - 1] ?? element.role ?? element.type ?? element.localName;
  return `${outerHostOf(element)?.localName.replace('tetris-', '') ?? 'page'} ${own}`;
}

/** Dialogs, by what they hold. */
const CONTENTS = {
  'key prompt': '.input-area',
  saves: 'tetris-saves',
  settings: 'tetris-settings',
  replay: 'tetris-replay, tetris-lesson-solution',
  tasks: 'tetris-lesson-overview',
  'hand-in': 'tetris-lesson-hand-in',
  'go on': 'tetris-lesson-go-on',
  finish: 'tetris-lesson-finish',
  answer: 'tetris-studio-answer',
  question: '[part~=yes]',
};

/** Such as `app settings` or `saves question`. */
export function dialogName(dialog) {
  if (isWindow(dialog)) return 'app window';
  const frame = hostOf(dialog);
  if (frame.localName === 'tetris-studio-show') return 'studio show';
  const content = Object.keys(CONTENTS).find((name) => frame.querySelector(CONTENTS[name]));
  const kind = content ?? (frame.className || 'dialog');
  return `${outerHostOf(frame).localName.replace('tetris-', '')} ${kind}`;
}

/** The events of a mouse click. Without `lift`, the button stays down. */
export function click(element, lift = true) {
  const send = (Type, type) =>
    element.dispatchEvent(
      new Type(type, { bubbles: true, composed: true, cancelable: true, pointerId: 1, detail: 1 }),
    );
  send(PointerEvent, 'pointerdown');
  if (send(MouseEvent, 'mousedown')) element.focus({ preventScroll: true });
  if (!lift) return;
  send(PointerEvent, 'pointerup');
  send(MouseEvent, 'click');
}

import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { all, control, isShown, rendered } from './find.js';

const heldKeys = new Set();
let mouseUsed = false;

// Firefox's driver knows the space bar only by its character.
const spelled = (key) => (key === 'Space' ? ' ' : key);

export async function pressKeys(...keys) {
  for (const key of keys) await sendKeys({ press: spelled(key) });
  await rendered();
}

export async function keyDown(key) {
  heldKeys.add(key);
  await sendKeys({ down: spelled(key) });
}

export async function keyUp(key) {
  heldKeys.delete(key);
  await sendKeys({ up: spelled(key) });
}

export async function typeText(text) {
  await sendKeys({ type: text });
  await rendered();
}

/** Picks a file in the first file input under `root`, and returns that input. A test cannot use the browser's picker. */
export function pickFile(root, content, name) {
  const [input] = all('input[type=file]', root);
  const transfer = new DataTransfer();
  transfer.items.add(new File([content], name));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
  return input;
}

export function centreOf(element) {
  element.scrollIntoView({ block: 'nearest' });
  return presentCentreOf(element);
}

function presentCentreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

let pointer = [0, 0];
let lastPress;

/** WebKit's driver makes a double click of any two in the same place, so the second is aimed a little aside. */
function aimAt(element) {
  const [x, y] = centreOf(element);
  const isSamePlace = lastPress && Math.hypot(x - lastPress[0], y - lastPress[1]) < 8;
  return isSamePlace ? [lastPress[0] + (x < lastPress[0] ? -9 : 9), y] : [x, y];
}

export async function mouse(type, element) {
  mouseUsed = true;
  if (element) pointer = aimAt(element);
  if (type === 'click' || type === 'down') lastPress = pointer;
  await sendMouse(element ? { type, position: pointer } : { type });
  await rendered();
}

/** A real click on an element, or on the control with that name. */
export async function click(target, root) {
  const element = target instanceof Element ? target : await control(target, root);
  let hit = false;
  // A radio button may lie under its label.
  const surface = element.closest('label') ?? element;
  const noteHit = () => (hit = true);
  surface.addEventListener('click', noteHit, true);
  // Content that arrives late can move the element, or scroll the page, while the click is on its way. A player then aims again.
  let aim;
  do {
    aim = String(centreOf(element));
    await mouse('click', element);
  } while (!hit && isShown(element) && aim !== String(presentCentreOf(element)));
  surface.removeEventListener('click', noteHit, true);
}

export async function letGoOfEverything() {
  for (const key of heldKeys) await keyUp(key);
  if (mouseUsed) await resetMouse();
  mouseUsed = false;
}

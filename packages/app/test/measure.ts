import { all, isShown, nameOf, textOf } from '../../../test/harness/index.js';

export const boxOf = (element) => element.getBoundingClientRect();

export const labelOf = (element) =>
  `<${element.localName}> ${(nameOf(element) || textOf(element)).slice(0, 30)}`;

export const controlsIn = (root) => all('button, input, select, summary', root).filter(isShown);

export function overlap(one, other) {
  const [a, b] = [boxOf(one), boxOf(other)];
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 1 && height > 1;
}

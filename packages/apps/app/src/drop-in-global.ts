// A classic script cannot export, so it puts the exports into one global.
import * as TetrisElements from './drop-in.js';

// The first copy on a page defines the tags, so its global stays. An element with this id is not an own property.
if (!Object.hasOwn(globalThis, 'TetrisElements'))
  Object.assign(globalThis, { TetrisElements: { ...TetrisElements } });

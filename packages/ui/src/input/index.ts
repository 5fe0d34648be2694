export { absorbSecondClicks } from './double-click.js';
export { isComposing, isShortcut, keepTakenKeys, takeKey, takeKeysOfControls } from './keys.js';
export { Sight } from './sight.js';

export { define } from './define.js';
export {
  defaultPresentation,
  inheritedLanguage,
  THEME_NAMES,
  type CommonSettings,
  type Presentation,
  type ThemeName,
} from './presentation.js';
export { focusedElement, lineage, rootsOf } from './tree.js';
export { whileConnected } from './while-connected.js';

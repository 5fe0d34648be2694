// All that a board needs only once somebody plays or is about to, as one download.
import { css } from 'lit';
import { markStyles } from '@tetris-elements/part/marks.styles';
import { styles as effectStyles } from './effects.js';
import { styles as gestureStyles } from './gestures.js';

export { Description } from './description.js';
export { effectsOf } from './effects.js';
export { gestureLayer } from './gestures.js';

export const styles = [
  markStyles,
  ...effectStyles,
  ...gestureStyles,
  css`
    /* The field keeps its colours, but its ring lies on the player's own background. */
    @media (forced-colors: active) {
      :host(:focus-visible) .frame {
        outline-color: Highlight;
      }
    }
  `,
];

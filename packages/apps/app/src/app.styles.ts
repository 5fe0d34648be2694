import { css } from 'lit';
import { titleBarStyles } from '@tetris-elements/tetris-ui/card';
import { baseStyles } from '@tetris-elements/ui/theme';
import { cardStyles, fittedFont } from '@tetris-elements/ui/widgets';
import { dialogStyles } from './dialogs.styles.js';
import { launcherStyles } from './launcher/launcher.styles.js';
import { sidebarStyles } from './sidebar.styles.js';
import { standaloneStyles } from './standalone.styles.js';
import { startScreenStyles } from './start/start-screen.styles.js';

const ownStyles = css`
  /* The ems of the container "page" are the page's, and those of "scaled" grow with the player's scale. If the host
     had the name, Safari would not find it from the shadow roots further inside. */
  .page {
    container: page / inline-size;
  }

  .base {
    container-name: scaled;
  }

  /* The message of a save lies over the title. */
  .tools {
    --_message-anchor: static;
    position: relative;
  }

  /* In a round, the toolbar needs the whole row, unless the page has left out some of it. */
  @container (width < 20em) {
    tetris-layout:not(.start-screen) .header:not(.few-tools) .title {
      display: none;
    }
  }

  @container (width < 14em) {
    tetris-layout:not(.start-screen) .title {
      display: none;
    }
  }

  /* On a phone the note on a challenge stands under the field, which must leave it room. */
  @container page (width < 33em) or (width < 462px) {
    .with-challenge.with-modes {
      --_notice: 2.6em;
    }
  }

  .notice {
    margin-top: var(--_gap);
    border-radius: var(--_radius);
    padding: 3px 6px;
    background: var(--_surface);
    color: var(--_muted);
    font-size: ${fittedFont('2svh', '0.68em')};
    line-height: 1.2;
    text-align: center;
    contain: inline-size;
  }

  .launcher {
    display: block;
    width: 4.5em;
    height: 4.5em;
    margin: 8px auto;
    border-radius: 22%;
    padding: 4px;
    background: var(--_field);
  }
`;

export const appStyles = [
  baseStyles,
  cardStyles,
  titleBarStyles,
  dialogStyles,
  ownStyles,
  startScreenStyles,
  sidebarStyles,
  standaloneStyles,
  launcherStyles,
];

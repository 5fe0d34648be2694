import { css } from 'lit';
import { nameFormStyles } from '@tetris-elements/ui/widgets';
import { workNoticeStyles } from '../hand-in/work-notice.styles.js';
import { tileStyles } from '../tile.styles.js';

export const workStyles = css`
  ${nameFormStyles}
  ${workNoticeStyles}
  ${tileStyles}

  p {
    overflow-wrap: anywhere;
  }

  .entry {
    grid-template-columns: minmax(0, 1fr);
  }

  .entry .entry {
    margin: 0;
  }

  .entry label,
  .entry .work,
  .buttons {
    margin-top: 0.6em;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .buttons button {
    flex: 1 1 auto;
  }

  .naming button {
    font-size: min(1em, 6vw);
  }

  .work.calm {
    border: 1px solid var(--_edge);
    background: var(--_surface);
  }

  .work.calm p {
    font-weight: 400;
  }

  .work.entry {
    display: grid;
    margin: 0;
  }

  .work.entry :is(p, label) {
    margin: 0;
    padding: 0;
  }

  .sign-in {
    width: min(100%, 30em);
    margin: 0 auto;
    padding: 1em;
  }
`;

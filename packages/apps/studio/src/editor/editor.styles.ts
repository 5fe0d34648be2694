import { css } from 'lit';

export const editorStyles = css`
  .stack {
    display: flex;
    flex-direction: column;
    gap: 0.75em;
  }

  /* A live region must be in the page before it speaks, but need not leave a gap. */
  .stack > :is([role='status'], [role='alert']):empty {
    position: absolute;
  }

  .notice:not(:empty) {
    border: 1px solid;
    border-radius: var(--_radius);
    padding: 0.6em 1em;
    background: var(--_surface);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  h2:focus-visible:not([role='application']) {
    outline: none;
  }

  .tools {
    display: flex;
  }

  .lesson-bar {
    align-items: end;
  }

  .lesson-bar .title {
    display: flex;
    flex: 1 1 18em;
    gap: 0.3em;
    align-items: end;
    max-width: 44em;
  }

  .lesson-bar .field {
    flex: 1;
  }

  .lesson-bar .count {
    min-width: 1.6em;
    border-radius: 0.8em;
    padding-inline: 0.4em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.85em;
    line-height: 1.6;
  }

  .lesson-bar .actions {
    gap: min(0.6em, 1.5cqi);
  }

  .lesson-bar .actions > button {
    padding-inline: min(1em, 2.2cqi);
  }

  @container (width < 40em) {
    .lesson-bar :is(.actions, .actions > button) {
      flex-grow: 1;
    }

    #lessons {
      width: 100%;
    }
  }

  .lesson-bar input {
    font-weight: 700;
  }

  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em 1em;
    align-items: start;
  }

  @container (width >= 64em) {
    .desk {
      grid-template-columns: 18em minmax(0, 1fr);
    }
  }

  .first-steps {
    padding: min(4em, 6cqi) min(2.5em, 4cqi);
    text-align: center;
  }

  .first-steps h2 {
    margin-bottom: 0.3em;
    font-size: 1.7em;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13em, 40%), 1fr));
    gap: var(--_gap);
  }

  .choices button {
    flex-direction: column;
    gap: 0.2em;
    justify-content: start;
    padding: 0.9em 0.5em;
  }

  .choices span {
    font-size: 0.88em;
    font-weight: 400;
  }

  .first-steps .choices {
    max-width: 62em;
    margin: 1.6em auto 0;
  }

  .first-steps button {
    padding: min(1.6em, 4cqi) min(1em, 2cqi);
  }

  .first-steps .icon {
    width: 2.6em;
    height: 2.6em;
    margin-bottom: 0.5em;
    stroke-width: 1.7;
  }

  tetris-dialog .choices {
    grid-template-columns: minmax(0, 1fr);
  }

  tetris-dialog .choices button {
    flex-flow: row wrap;
    justify-content: space-between;
    padding-inline: 1em;
  }

  .trial {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    align-items: start;
  }

  /* The lesson takes the window's height, so the way back stands beside it where it can. */
  @container (width >= 64em) {
    .trial {
      grid-template-columns: auto minmax(0, 1fr);
    }

    .trial .actions {
      flex-direction: column;
      align-items: stretch;
      width: min-content;
      margin-top: 1em;
    }

    .trial button {
      white-space: nowrap;
    }
  }
`;

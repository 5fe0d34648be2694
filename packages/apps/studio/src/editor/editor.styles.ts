import { css } from 'lit';

export const editorStyles = css`
  .notice:not(:empty) {
    border: 1px solid;
    border-radius: var(--_radius);
    padding: 0.6em 1em;
    background: var(--_surface);
    overflow-wrap: anywhere;
    white-space: pre-line;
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

  .tasks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em 1em;
    align-items: start;
  }

  .adding {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }

  .adding button {
    flex: 1 1 auto;
    padding-inline: 0.6em;
  }

  @container (width < 40em) {
    .adding button {
      flex: 1 1 45%;
      flex-direction: column;
      gap: 0.1em;
      font-size: 0.88em;
      line-height: 1.15;
    }
  }

  @container (width >= 64em) {
    .tasks {
      grid-template-columns: 18em minmax(0, 1fr);
    }

    .adding button {
      justify-content: start;
      width: 100%;
      text-align: start;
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

  .first-steps h3 {
    margin-top: 2em;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(min(13em, 40%), 26%), 1fr));
    gap: var(--_gap);
    max-width: 54em;
    margin: 1.6em auto 0;
  }

  .choices button {
    flex-direction: column;
    gap: 0.2em;
    justify-content: start;
    padding: min(1.6em, 4cqi) min(1em, 2cqi);
  }

  /* A course's name is one long word in German, which half a phone's width cannot hold. */
  .choices.courses {
    grid-template-columns: repeat(auto-fit, minmax(min(13em, 100%), 1fr));
    margin-top: 0.8em;
  }

  .choices span {
    font-size: 0.88em;
    font-weight: 400;
  }

  .first-steps .icon {
    width: 2.6em;
    height: 2.6em;
    margin-bottom: 0.5em;
    stroke-width: 1.7;
  }

  .courses .icon {
    width: 1.6em;
    height: 1.6em;
    margin: 0;
  }

  .choices.courses button {
    padding-block: 0.8em;
  }
`;

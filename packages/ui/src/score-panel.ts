import { css, html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import './score-panel.de.js';

/** The box around the high scores, and all that a first visit needs of them. Without `content` it says that there are none. */
export function scorePanel({ msg }: Translator, content?: unknown): TemplateResult {
  return html`<div class="panel scores" part="scores">
    <h2 class="caption" id="scores" part="caption" tabindex="-1">
      ${msg('High scores', { id: 'scores.caption', desc: 'Caption of the top 20' })}
    </h2>
    ${content ?? html`<p part="empty">${msg('No scores yet. Be the first!', { id: 'scores.empty', desc: 'In place of an empty top 20' })}</p>`}
  </div>`;
}

export const scorePanelStyles = css`
  .scores {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    height: 100%;
    min-height: 0;
    overflow-wrap: anywhere;
  }

  [part='empty'] {
    margin: auto;
    color: var(--_muted);
    text-align: center;
  }

  /* A podium whose top step is still free. */
  [part='empty']::before {
    display: block;
    width: 1.4em;
    height: 1.4em;
    margin: 0 auto 2.4em;
    border-radius: 18%;
    background: var(--_accent);
    box-shadow:
      -1.5em 1.5em var(--_line),
      0 1.5em var(--_line),
      1.5em 1.5em var(--_line);
    content: '';
  }
`;

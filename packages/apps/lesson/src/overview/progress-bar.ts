import { css, html, type TemplateResult } from 'lit';
import type { Progress } from '../progress/progress.js';

export function progressBar({ solved, tasks }: Progress): TemplateResult {
  return html`<span
    class="bar"
    part="progress"
    .style=${`--_share:${(100 * solved) / tasks.length}%`}
  ></span>`;
}

export const progressBarStyles = css`
  .bar {
    display: block;
    flex: none;
    height: 8px;
    border-radius: var(--_radius);
    background: var(--_panel);
    box-shadow: inset 0 0 0 1px var(--_line);
    overflow: hidden;
  }

  .bar::before {
    display: block;
    width: var(--_share);
    height: 100%;
    background: var(--_highlight);
    content: '';
    transition: width 0.4s;
  }

  @media (forced-colors: active) {
    .bar {
      border: 1px solid;
    }

    .bar::before {
      background: Highlight;
    }
  }
`;

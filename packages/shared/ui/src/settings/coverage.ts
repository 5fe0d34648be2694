import { css, html, type TemplateResult } from 'lit';
import {
  coverageText,
  isBuiltIn,
  missingText,
  ownName,
  str,
  type Coverage,
  type Translator,
} from '@tetris-elements/i18n';

/** The ids of missing texts help a translator who is nearly through, and would only puzzle a player before. */
const MOST_TO_LIST = 20;

export const coverageStyles = css`
  .row > :is(.status, .coverage) {
    flex-direction: column;
  }

  .row > :is(.status, .label) {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .bar {
    height: 6px;
    border-radius: var(--_radius);
    overflow: hidden;
    background: var(--_line);
  }

  .bar::before {
    display: block;
    width: var(--_share);
    border-top: 6px solid var(--_highlight);
    content: '';
  }
`;

export function coverageBar(t: Translator, coverage: Coverage): TemplateResult {
  return html`<p class="caption coverage">
    <span class="bar" .style=${`--_share:${(coverage.translated / coverage.total) * 100}%`}></span>
    ${coverageText(t, coverage)}
  </p>`;
}

/** The lines that tell a player what a file has brought. */
export function loadedText(t: Translator, lang: string, coverage: Coverage): string[] {
  const name = ownName(lang);
  const loaded = t.msg(str`Loaded: ${name}`, { id: 'languages.loaded', desc: 'A language' });
  if (isBuiltIn(lang)) return [loaded];
  const gaps = coverage.total - coverage.translated;
  const missing = gaps > 0 && gaps <= MOST_TO_LIST ? [missingText(t, coverage)] : [];
  return [loaded, coverageText(t, coverage), ...missing];
}

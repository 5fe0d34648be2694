import { html, type TemplateResult } from 'lit';

const FLAKES = 18;

/** Small blocks that burst from the top of their parent, once. It needs `celebrationStyles`. */
export function confetti(): TemplateResult {
  const flakes = [...Array(FLAKES)].map((_, index) => flake(index));
  return html`<div class="confetti" aria-hidden="true">${flakes}</div>`;
}

/** The flakes are spread evenly. The factor 7 gives neighbours different falling distances. */
function flake(index: number): TemplateResult {
  const across = (index + 0.5) / FLAKES;
  const fall = ((index * 7) % FLAKES) / FLAKES;
  return html`<i .style=${`--_across: ${across}; --_fall: ${fall}`}></i>`;
}

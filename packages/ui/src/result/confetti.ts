import { html, type TemplateResult } from 'lit';

const FLAKES = 18;

/** Small blocks that burst from the top of their parent, once. It needs `celebrationStyles`. */
export function confetti(): TemplateResult {
  return html`<div class="confetti" aria-hidden="true">${Array.from({ length: FLAKES }, flake)}</div>`;
}

/** They fan out evenly, and a stride through that order gives neighbours different ways to fall. */
function flake(_: unknown, index: number): TemplateResult {
  const [across, fall] = [(index + 0.5) / FLAKES, ((index * 7) % FLAKES) / FLAKES];
  return html`<i .style=${`--_across: ${across}; --_fall: ${fall}`}></i>`;
}

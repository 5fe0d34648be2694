import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { canBeSlotted, copyOfContent } from '../source/task-markup.js';

/** The page's own markup of a task. `elements` are those of all tasks, and a new list after each change to them. */
export function taskMarkup(elements: readonly Element[], index: number): TemplateResult {
  const element = elements[index]!;
  if (canBeSlotted(element)) return html`<slot></slot>`;
  return html`<div class="copied">${guard([elements], () => copyOfContent(element))}</div>`;
}

export const taskMarkupStyles = css`
  .copied img {
    max-width: 100%;
  }

  .copied a {
    color: inherit;
  }
`;

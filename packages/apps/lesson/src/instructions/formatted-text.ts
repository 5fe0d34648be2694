import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

const CODE_BLOCK = /^[ \t]*```.*\n([^]*?)^[ \t]*```[ \t]*$/m;
const CODE = /`([^`\n]+)`/;
const BLANK_LINE = /\n\s*\n/;

/**
 * Shows a plain text in which a blank line begins a paragraph, backticks mark code, and the lines between two lines
 * of three backticks are a block of code. Nothing in it is read as HTML.
 */
export function formattedText(text: string): unknown {
  const blocks = text
    .split(CODE_BLOCK)
    .map((part, index) =>
      index % 2 ? html`<pre dir="ltr" translate="no">${part.trimEnd()}</pre>` : paragraphs(part),
    );
  // A browser's translation replaces text nodes, so a new text gets new elements.
  return keyed(text, html`<div class="formatted">${blocks}</div>`);
}

function paragraphs(text: string): unknown {
  return text.split(BLANK_LINE).map((lines) => lines.trim() && html`<p>${withCode(lines.trim())}</p>`);
}

function withCode(text: string): unknown {
  return text
    .split(CODE)
    .map((part, index) => (index % 2 ? html`<code dir="ltr" translate="no">${part}</code>` : part));
}

export const formattedTextStyles = css`
  .formatted > * {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .formatted > * + * {
    margin-top: 0.7em;
  }

  .formatted :is(code, pre) {
    border-radius: calc(var(--_radius) / 3);
    padding: 0.1em 0.25em;
    background: var(--_panel);
    box-shadow: inset 0 0 0 1px var(--_line);
    font-family: var(--tetris-code-font, ui-monospace, Consolas, monospace);
    font-size: 0.9em;
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }

  .formatted pre {
    padding: 0.5em 0.7em;
    tab-size: 2;
  }
`;

import { css } from 'lit';
import { CODE_FONT } from '../output/code.styles.js';

/** A selector begins with `.code` where it must be as specific as CodeMirror's own. */
export const editorStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    min-width: 0;
  }

  .frame {
    --_keyword: #7a2bb0;
    --_literal: #964100;
    --_string: #17662c;
    --_function: #005c8f;
    --_problem-tint: color-mix(in srgb, var(--_danger) 10%, transparent);
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
    border: 1px solid color-mix(in srgb, var(--_muted) 70%, var(--_panel));
    border-radius: min(var(--_radius), 8px);
    background: var(--_panel);
  }

  .frame:is([data-colors='dark'], [data-colors='contrast']) {
    --_keyword: #dcb2ff;
    --_literal: #ffc37a;
    --_string: #98e2a4;
    --_function: #84d5fa;
  }

  .frame:has(.cm-focused) {
    outline: 3px solid var(--_focus);
    outline-offset: -1px;
  }

  .code,
  .code .cm-editor {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
    border-radius: inherit;
  }

  .code .cm-editor.cm-focused,
  .code .cm-content:focus-visible {
    outline: none;
  }

  .code .cm-scroller {
    flex: 1 1 auto;
    border-radius: inherit;
    overflow: auto;
    font-family: ${CODE_FONT};
    font-size: 0.94em;
    font-size-adjust: none;
    font-variant-ligatures: none;
    line-height: 1.55;
  }

  .code .cm-content {
    min-width: 0;
    padding: 0.5em 0;
    caret-color: currentColor;
  }

  .code .cm-line {
    padding: 0 0.5em 0 calc(0.5em + var(--_wrap-indent, 0ch));
    text-indent: calc(-1 * var(--_wrap-indent, 0ch));
  }

  .code .cm-gutters {
    border-color: var(--_line);
    background: none;
    color: var(--_muted);
  }

  .code .cm-lineNumbers .cm-gutterElement {
    min-width: 2.4em;
    padding: 0 0.5em;
  }

  .code :is(.cm-activeLine, .cm-activeLineGutter) {
    background: none;
  }

  .cm-focused :is(.cm-activeLine, .cm-activeLineGutter) {
    background: color-mix(in srgb, var(--_text) 5%, transparent);
  }

  .code .cm-focused :is(.cm-matchingBracket, .cm-nonmatchingBracket) {
    border-radius: 2px;
    outline: 1px solid var(--_muted);
    background: none;
  }

  .code .cm-focused .cm-nonmatchingBracket {
    outline: 2px dotted var(--_danger);
  }

  .code .cm-specialChar {
    color: var(--_danger);
  }

  .keyword {
    color: var(--_keyword);
  }

  .literal {
    color: var(--_literal);
  }

  .string {
    color: var(--_string);
  }

  .function {
    color: var(--_function);
  }

  .comment {
    color: var(--_muted);
    font-style: italic;
  }

  .code .cm-line.problem-line {
    background: var(--_problem-tint);
  }

  .code .cm-gutterElement.problem-number {
    background: var(--_danger);
    color: var(--_panel);
    font-weight: 700;
  }

  .problem-text,
  .refusal {
    border-inline-start: 3px solid var(--_danger);
    padding: 0.4em 0.7em;
    background: var(--_problem-tint);
    font-family: var(--_font);
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  .refusal:not(.shown) {
    padding: 0;
  }

  .code .cm-tooltip {
    border: 1px solid var(--_muted);
    border-radius: min(var(--_radius), 8px);
    overflow: hidden;
    background: var(--_surface);
    box-shadow: 0 0.25em 1em #0003;
  }

  .code .cm-tooltip.cm-tooltip-autocomplete > ul {
    min-width: 10em;
    max-width: min(26em, 90vw);
    max-height: min(15em, 40vh);
    font: inherit;
    white-space: normal;
  }

  .code .cm-tooltip.cm-tooltip-autocomplete > ul > li {
    padding: 0.3em 0.7em;
    line-height: 1.3;
  }

  .code .cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected] {
    outline: 2px solid var(--_focus);
    outline-offset: -2px;
    background: var(--_panel);
    color: inherit;
  }

  .cm-completionLabel {
    font-family: ${CODE_FONT};
  }

  .code .cm-completionMatchedText {
    color: var(--_highlight);
    font-weight: 700;
    text-decoration: none;
  }

  .code .cm-completionDetail {
    display: block;
    margin: 0;
    color: var(--_muted);
    font-size: 0.85em;
    font-style: normal;
  }

  .hint {
    display: grid;
  }

  .hint > * {
    grid-area: 1 / 1;
  }

  .suggesting > #hint,
  :not(.suggesting) > .take {
    visibility: hidden;
  }

  .keys {
    display: none;
    flex-wrap: wrap;
    gap: 2px;
    border-bottom: 1px solid var(--_line);
    padding: 3px;
  }

  .keys button {
    /* A row has all twelve keys where they fit, and else six. */
    flex: 1 0 clamp(7%, (550px - 100%) * 99, 15%);
    min-width: 44px;
    min-height: 44px;
    border-radius: min(var(--_radius), 6px);
    padding: 0;
    font-family: ${CODE_FONT};
  }

  @media (pointer: coarse) {
    .keys {
      display: flex;
    }

    /* Safari on a phone zooms in on a field with smaller text. */
    .code .cm-scroller {
      font-size: max(0.94em, 16px);
    }

    .code .cm-tooltip.cm-tooltip-autocomplete > ul > li {
      display: grid;
      align-content: center;
      min-height: 44px;
    }
  }

  @media (forced-colors: active) {
    .code .cm-line.problem-line,
    .code .cm-gutterElement.problem-number {
      outline: 2px solid;
      outline-offset: -2px;
    }
  }
`;

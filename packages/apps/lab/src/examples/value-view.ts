import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { keyText, tokensText, writeValue, type Path, type Token } from '../output/value-text.js';
import type { Value } from '../run/types.js';
import { findDifference, markOf } from './difference.js';
import { pictureView, thumbnail } from './picture-view.js';
import { comparedPictures, kindOf, pictureOf } from './picture.js';

const INLINE_LIMIT = 48;
const INLINE_PROPERTIES = 4;
const LONG_TEXT = 400;
const TEXT_LIMIT = 2000;

/** The expected and the returned value, for the view of one of them. */
interface Comparison {
  readonly expected: Value;
  readonly returned: Value;
}

interface ViewOptions {
  readonly t: Translator;
  /** Boards are written as code and not drawn. */
  readonly isText: boolean;
  /** The board on which a piece's cells are drawn. */
  readonly board?: Value | undefined;
}

/** Whether the value, or a property of it, is drawn. */
export function hasPicture(value: Value): boolean {
  return value.type === 'object' ? value.entries.some(([, part]) => kindOf(part)) : Boolean(kindOf(value));
}

/** Whether `inlineValue` shows all that there is to see. */
export function fitsInline(value: Value): boolean {
  return !hasPicture(value) && !writeValue(value, { limit: INLINE_LIMIT }).isCut;
}

/** A value within a line of code. A piece's cells stay numbers, since a small picture would not show them. */
export function inlineValue(value: Value, t: Translator): unknown {
  if (value.type === 'object' && hasPicture(value) && value.entries.length <= INLINE_PROPERTIES) {
    const parts = value.entries.map(([key, part], index) => [
      `${index ? ', ' : ''}${keyText(key)}: `,
      inlineValue(part, t),
    ]);
    return ['{ ', parts, ' }'];
  }
  const picture = pictureOf(value);
  const text = () => writeValue(value, { limit: INLINE_LIMIT }).tokens.map(tokenView);
  if (!picture || picture.kind === 'cells') return text();
  if (picture.kind !== 'row') return thumbnail(picture, t);
  return html`<span class="row-text"><span>${text()}</span>${thumbnail(picture, t)}</span>`;
}

/** A value in full. If it is one side of `comparison`, what differs from the other side is marked. */
export function valueView(value: Value, options: ViewOptions, comparison?: Comparison): unknown {
  const { t, isText, board } = options;
  const difference = comparison && findDifference(comparison.expected, comparison.returned);
  const text = () => textView(value, t, difference && markOf(difference));
  if (isText) return text();
  if (value.type === 'object' && hasPicture(comparison?.expected ?? value) && !value.omitted) {
    return html`<span class="code">{</span
      >${value.entries.map(([key, part]) => propertyView(key, part, options, comparison))}<span class="code"
        >}</span
      >`;
  }
  const pictures = comparison && comparedPictures(comparison.expected, comparison.returned, board);
  const picture = pictures?.[value === comparison?.expected ? 0 : 1] ?? pictureOf(value, board);
  if (!picture) return text();
  return [pictureView(picture, t), picture.kind === 'cells' || picture.kind === 'row' ? text() : nothing];
}

function propertyView(key: string, part: Value, options: ViewOptions, whole?: Comparison): TemplateResult {
  const partOf = (value?: Value) => (value?.type === 'object' ? new Map(value.entries).get(key) : undefined);
  const [expected, returned] = [partOf(whole?.expected), partOf(whole?.returned)];
  return html`<div class="property">
    <span class="code" translate="no">${keyText(key)}:</span>
    <div>${valueView(part, options, expected && returned && { expected, returned })}</div>
  </div>`;
}

function textView(value: Value, { msg }: Translator, mark?: Path): TemplateResult {
  const { tokens, isCut } = writeValue(value, { limit: TEXT_LIMIT, hasLines: true, mark });
  // A long value scrolls in its box, for which the keyboard needs the focus. A whole field is not long.
  const isLong = tokensText(tokens).length > LONG_TEXT;
  return html`<code class="code value" translate="no" dir="ltr" tabindex=${isLong ? 0 : nothing}
      >${tokens.map(tokenView)}</code
    >
    ${isCut ? html`<p class="caption">${msg('The value is longer. The rest is left out.', { id: 'lab.value.cut', desc: 'Below a very long value' })}</p>` : nothing}`;
}

function tokenView({ text, isString, isMarked }: Token): unknown {
  const content = isString ? html`<span class="string">${text}</span>` : text;
  return isMarked ? html`<mark>${content}</mark>` : content;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Fragment } from './markup.js';

/** A part of one line in one colour. */
interface Run {
  readonly text: string;
  readonly colour: string;
  readonly marked: boolean;
}

const TAG_RUNS = anyOf(
  /(?<tag>(?<=^<\/?)[^\s/>]+)/,
  /(?<value>"[^"]*")/,
  /(?<mark>[<>/=\s]+)/,
  /(?<attribute>[^<>/=\s"]+|")/,
);

const ABBREVIATION_RUNS = anyOf(
  /(?<text>(?<=\{)[^}]+)/,
  /(?<value>"[^"]*"|(?<==)[^\s\]]+)/,
  /(?<symbol>[>+^*()#.[\]={}$@])/,
  /(?<attribute>(?<=[#.[\s])[\p{L}\d_-]+)/u,
  /(?<tag>[\p{L}\d_-]+|.)/u,
);

/** Where two patterns fit, the earlier one wins. */
function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gsu');
}

/** HTML as coloured text. Each line is a block, so that it keeps its indent when it wraps. */
export function htmlCode(fragments: readonly Fragment[], marked?: Fragment): TemplateResult {
  const lines: Run[][] = [[]];
  for (const fragment of fragments) {
    const runs =
      fragment.kind === 'text'
        ? [{ text: fragment.source, colour: 'text' }]
        : runsOf(fragment.source, TAG_RUNS);
    for (const { text, colour } of runs) {
      text.split('\n').forEach((part, index) => {
        if (index) lines.push([]);
        lines.at(-1)!.push({ text: part, colour, marked: fragment === marked && /\S/.test(part) });
      });
    }
  }
  return html`<code class="code" dir="ltr" translate="no">${lines.map(line)}</code>`;
}

/** An abbreviation as coloured text, with the character at index `at` marked. */
export function abbreviationCode(abbreviation: string, at?: number): TemplateResult {
  let index = 0;
  const runs = runsOf(abbreviation, ABBREVIATION_RUNS).flatMap(({ text, colour }) => {
    const start = index;
    index += text.length;
    if (at === undefined || at < start || at >= index) return [{ text, colour, marked: false }];
    const [character = '', ...after] = text.slice(at - start);
    const parts = [text.slice(0, at - start), character, after.join('')];
    return parts.map((part, place) => ({ text: part, colour, marked: place === 1 }));
  });
  return html`<code class="code abbreviation" dir="ltr" translate="no">${runs.map(span)}</code>`;
}

/** The colour of a run is the name of the pattern's group that found it. */
function runsOf(text: string, pattern: RegExp): Omit<Run, 'marked'>[] {
  return [...text.matchAll(pattern)].map((match) => ({
    text: match[0],
    colour: Object.keys(match.groups!).find((name) => match.groups![name])!,
  }));
}

function line(runs: readonly Run[]): TemplateResult {
  const indent = /^ */.exec(runs[0]?.text ?? '')![0].length;
  const shown = runs.map((run, index) => (index ? run : { ...run, text: run.text.slice(indent) }));
  const kind = runs.some(({ marked }) => marked) ? 'line differs' : 'line';
  // The style property, unlike the attribute, is allowed under a strict content policy.
  return html`<span class=${kind} .style=${`--_indent:${indent}ch`}>${shown.map(span)}</span>`;
}

function span({ text, colour, marked }: Run): unknown {
  if (!text) return nothing;
  return marked
    ? html`<mark class="as-${colour}">${text}</mark>`
    : html`<span class="as-${colour}">${text}</span>`;
}

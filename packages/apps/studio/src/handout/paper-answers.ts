// Emmet and code tasks on paper.
import { html, nothing, type TemplateResult } from 'lit';
import { COMMANDS, commandTexts, emmetNames, expand, type Expansion } from '@tetris-elements/emmet/judging';
import type { AnswerTask } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { readExamples } from '@tetris-elements/lab/task';
import { formattedText } from '@tetris-elements/lesson/authoring';
import { isDrawn, paperValue } from './paper-values.js';

/** The most examples that a worksheet shows for a task. */
const MOST_EXAMPLES = 20;

const LINES_FOR_CODE = 12;

export function emmetOnPaper({ text, hint, starter, fields }: AnswerTask, t: Translator): TemplateResult {
  const label = t.msg('Write an Emmet abbreviation for this HTML:', {
    id: 'studio.sheet.emmet',
    desc: 'On a worksheet, above a sample',
  });
  return html`<div class="sides">
      ${text || hint ? html`<div class="texts">${formattedText(text)} ${hintOnPaper(hint, t)}</div>` : nothing}
      <div>
        <p class="rules">${label}</p>
        <pre class="given">${(expand(fields.answer!) as Expansion).html}</pre>
      </div>
    </div>
    <p class="blank"><code>${starter}</code></p>`;
}

/** On the screen a pupil can open this list at any time. */
export function emmetCommands(t: Translator): TemplateResult {
  const texts = commandTexts(t);
  return html`<section class="answered">
    <h2>${emmetNames(t).commands}</h2>
    <table>
      ${COMMANDS.map(
        ({ name, symbol, example }) =>
          html`<tr>
            <th><code>${symbol}</code></th>
            <td>${texts[name]}</td>
            <td><code>${example}</code></td>
          </tr>`,
      )}
    </table>
  </section>`;
}

export function codeOnPaper({ text, hint, starter, fields }: AnswerTask, t: Translator): TemplateResult {
  const name = fields.function!;
  const label = t.msg(str`Write the function ${name} here:`, {
    id: 'studio.sheet.code',
    desc: 'On a worksheet, above lines to write on',
  });
  const begun = t.msg('This code is given:', { id: 'studio.sheet.starter', desc: 'On a worksheet' });
  const given = html`<div>
    <h3>${begun}</h3>
    <pre class="given">${starter.trimEnd()}</pre>
  </div>`;
  return html`${formattedText(text)} ${examplesOnPaper(name, fields.examples!, t)} ${hintOnPaper(hint, t)}
    <div class="work">
      ${starter ? given : nothing}
      <div class="lines">
        <h3>${label}</h3>
        ${Array.from({ length: LINES_FOR_CODE }, () => html`<p class="blank"></p>`)}
      </div>
    </div>`;
}

function examplesOnPaper(name: string, json: string, { msg }: Translator): TemplateResult {
  const examples = readExamples(json)!;
  const shown = examples.slice(0, MOST_EXAMPLES);
  const heading = msg('Each call must return what stands after its arrow:', {
    id: 'studio.sheet.examples',
    desc: 'On a worksheet, above the examples',
  });
  const drawing = msg(
    'A grid is a list of rows, each with its index on the left. Rows that are not drawn are empty. Letters and dots form a text, and digits a list of numbers.',
    { id: 'studio.sheet.grid', desc: 'On a worksheet, below examples with a drawn board' },
  );
  const rest = msg(str`These are ${shown.length} of ${examples.length} examples.`, {
    id: 'studio.sheet.more-examples',
    desc: 'On a worksheet',
  });
  return html`<h3>${heading}</h3>
    <ul class="examples">
      ${shown.map(
        ({ args, returns }) =>
          html`<li>
            ${name}(${args.map((value, index) => [index ? ', ' : '', paperValue(value)])}) →
            ${paperValue(returns)}
          </li>`,
      )}
    </ul>
    ${shown.some(({ args, returns }) => [...args, returns].some(isDrawn)) ? html`<p class="rules">${drawing}</p>` : nothing}
    ${shown.length < examples.length ? html`<p class="rules">${rest}</p>` : nothing}`;
}

function hintOnPaper(hint: string, { msg }: Translator): unknown {
  const label = msg('Hint:', { id: 'studio.sheet.hint', desc: 'On a worksheet' });
  return hint ? html`<div class="hint rules"><b>${label}</b> ${formattedText(hint)}</div>` : nothing;
}

import { html, nothing, type TemplateResult } from 'lit';
import { cellsOf, variantOf, visibleRows, type Round } from '@tetris-elements/engine';
import { readRound, type Problem } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { Save } from '@tetris-elements/store';
import { blocksAt, blocksOf } from '@tetris-elements/tetris-ui/blocks';
import {
  figureNames,
  fileProblemText,
  opponentName,
  roundNames,
  variantText,
} from '@tetris-elements/tetris-ui/names';
import { iconButton, ICONS } from '@tetris-elements/ui/widgets';

const NO_THUMBNAIL = html`<span class="blocks" part="thumbnail"></span>`;

export type RowActions = Record<'load' | 'export' | 'delete', (save: Save) => void>;

/** A save is named by its date and time. */
export function saveName(t: Translator, { savedAt }: Save): string {
  if (savedAt === null) return t.msg('Unknown date', { id: 'saves.undated', desc: 'Name of a damaged save' });
  return new Date(savedAt).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'medium' });
}

/** A save that cannot be loaded says why, and can still be exported and deleted. */
export function saveRow(t: Translator, save: Save, actions: RowActions, canLoad: boolean): TemplateResult {
  const { msg } = t;
  const name = saveName(t, save);
  // The log can be long and the row doesn't show it. Loading checks it.
  const result = readRound({ ...(save.round as object), log: null });
  const summary = result.ok
    ? summaryOf(thumbnail(result.value), name, facts(t, result.value))
    : summaryOf(NO_THUMBNAIL, name, damageText(result.problem, t));
  const loadLabel = msg('Load', { id: 'saves.load', desc: 'Button; the save’s date and time follow' });
  const exportLabel = msg('Export', { id: 'saves.export', desc: 'Button that downloads a save as a file' });
  const deleteLabel = msg('Delete', { id: 'saves.delete', desc: 'Button that deletes a save' });
  const loadButton = html`<button class="summary" part="button load" @click=${() => actions.load(save)}>
    <span class="load-label">${loadLabel}</span> ${summary}
  </button>`;
  return html`<li part="saved-round">
    ${result.ok && canLoad ? loadButton : html`<div class="summary">${summary}</div>`}
    <div class="tools" role="group" aria-label=${name}>
      ${save.round ? iconButton('export', exportLabel, ICONS.export, () => actions.export(save)) : nothing}
      ${iconButton('delete', deleteLabel, ICONS.delete, () => actions.delete(save))}
    </div>
  </li>`;
}

function summaryOf(picture: TemplateResult, name: string, text: unknown): TemplateResult {
  return html`${picture}<span class="facts"><b part="date">${name}</b> <span>${text}</span></span>`;
}

/** Every stored save was a round once, so the text says that it is damaged, and not that it is another kind of file. */
function damageText(problem: Problem, t: Translator): string {
  return fileProblemText(problem === 'not-a-round' ? 'malformed' : problem, t);
}

function thumbnail({ setup, stack, piece }: Round): TemplateResult {
  return html`<span class="blocks ${setup.rules}" part="thumbnail">
    ${blocksOf(visibleRows(stack))}${piece && blocksAt(piece.type, cellsOf(piece))}
  </span>`;
}

function facts(t: Translator, { setup, score, lines }: Round): TemplateResult {
  const figures = figureNames(t);
  const names = roundNames(t);
  const opponent = setup.opponent ? ` · ${opponentName(setup.opponent, t)}` : '';
  const variant = variantOf(setup);
  return html`${figures.score}&nbsp;${t.number(score)} · ${figures.lines}&nbsp;${t.number(lines)}<br />
    ${names[setup.rules]} ·
    ${names[setup.mode]}${opponent}${variant && html`<br />${variantText(variant, t)}`}`;
}

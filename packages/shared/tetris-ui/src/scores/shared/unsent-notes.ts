import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { dynamicText } from '@tetris-elements/ui/widgets';
import type { SharedScores } from './shared-scores.js';
import { entryTexts, refusalText, waitingText } from './texts.js';

/**
 * Tells of the results, of any list, that wait to be sent or were refused.
 *
 * @param explainedId A result that a name entry beside the list tells of.
 * @param beforeRemoval Called when a button is pressed, which then disappears.
 */
export function unsentNotes(
  t: Translator,
  shared: SharedScores,
  explainedId: string | undefined,
  beforeRemoval: () => void,
): { readonly template: TemplateResult; readonly offersSending: boolean } {
  const { unsentScores, sender } = shared;
  const all = unsentScores.all().filter(({ score }) => score.id !== explainedId);
  const failed = all.filter((unsent) => sender.statusOf(unsent) === 'failed');
  const refused = all.filter((unsent) => unsent.refused !== undefined);
  const isSending = all.some((unsent) => sender.statusOf(unsent) === 'sending');
  const isKept = !failed.some(({ score }) => unsentScores.inMemory.has(score.id));
  const note = (text: string, className = ''): TemplateResult =>
    html`<p class=${className} part="notice">${dynamicText(text)}</p>`;
  const button = (name: string, label: string, choose: () => void): TemplateResult => {
    const press = (): void => {
      beforeRemoval();
      choose();
    };
    return html`<button part="button ${name}" @click=${press}>${label}</button>`;
  };
  const dismissLabel = t.msg('OK', {
    id: 'scores.dismiss',
    desc: 'Button that removes the note on a refused result',
  });
  const dismiss = (): void => refused.forEach(({ score }) => shared.discard(score.id));
  const offersSending = failed.length > 0 && !isSending;
  const template = html`<div class="unsent">
    <div role="status">
      ${isSending ? note(entryTexts(t).sending) : nothing}
      ${failed.length ? note(waitingText(t, failed.length, isKept), 'failure') : nothing}
    </div>
    ${offersSending ? button('send', entryTexts(t).send, () => shared.refresh()) : nothing}
    <div role="status">${refused.map((unsent) => note(refusalText(t, unsent), 'failure'))}</div>
    ${refused.length ? button('dismiss', dismissLabel, dismiss) : nothing}
  </div>`;
  return { template, offersSending };
}

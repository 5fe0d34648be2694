import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import type { SavePage } from '@tetris-elements/store';
import { dynamicText, iconButton, ICONS } from '@tetris-elements/ui/widgets';

export const PAGE_SIZE = 10;

/** Buttons for the newer and the older saves. At either end one is marked as disabled, but keeps its focus. */
export function pager(
  { msg }: Translator,
  { saves, offset, total }: SavePage,
  turnTo: (offset: number) => void,
): unknown {
  if (total <= PAGE_SIZE) return nothing;
  const button = (part: string, label: string, path: string, target: number): TemplateResult =>
    iconButton(part, label, path, () => turnTo(target), { disabled: target < 0 || target >= total });
  const newer = msg('Newer saves', { id: 'saves.newer', desc: 'Button that turns the page' });
  const older = msg('Older saves', { id: 'saves.older', desc: 'Button that turns the page' });
  const first = offset + 1;
  const last = offset + saves.length;
  const range = msg(str`${first}–${last} of ${total}`, {
    id: 'saves.range',
    desc: 'Which saves the page shows',
  });
  return html`<div class="pager" data-every-press>
    ${button('newer', newer, ICONS.previous, offset - PAGE_SIZE)}
    <span role="status">${dynamicText(range)}</span>
    ${button('older', older, ICONS.next, offset + PAGE_SIZE)}
  </div>`;
}

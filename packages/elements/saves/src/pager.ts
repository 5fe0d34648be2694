import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import type { SavePage } from '@tetris-elements/store';
import { dynamicText, iconButton } from '@tetris-elements/ui/widgets';

export const PAGE_SIZE = 10;

const NEWER_ICON = 'M15 5l-7 7 7 7';
const OLDER_ICON = 'M9 5l7 7-7 7';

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
    ${button('newer', newer, NEWER_ICON, offset - PAGE_SIZE)}
    <span role="status">${dynamicText(range)}</span>
    ${button('older', older, OLDER_ICON, offset + PAGE_SIZE)}
  </div>`;
}

import { isElement } from '@tetris-elements/ui/page';

/** The slot that each of our parts gets without a `slot` attribute. */
const SLOT_OF_TAG: Readonly<Record<string, string>> = {
  'tetris-board': 'board',
  'tetris-preview': 'next',
  'tetris-opponent': 'opponent',
  'tetris-score': 'score',
  'tetris-stats': 'stats',
  'tetris-controls': 'controls',
  'tetris-result': 'result',
  'tetris-announcer': 'invisible',
  'tetris-bot': 'invisible',
};

/** The attributes of a child that decide where it goes and how much room it needs. */
export const OBSERVED_ATTRIBUTES = ['slot', 'view', 'hidden'];

/** The children of a layout by the name of their slot. The default slot has the name ''. */
export function childrenBySlot(layout: Element): Map<string, (Element | Text)[]> {
  const slots = new Map<string, (Element | Text)[]>();
  for (const child of layout.childNodes) {
    const name = slotOf(child);
    if (name !== null) slots.set(name, [...(slots.get(name) ?? []), child as Element | Text]);
  }
  return slots;
}

/** Null for a node that shows nothing, so that its slot takes no room. */
function slotOf(child: Node): string | null {
  if (!isElement(child)) return child.nodeType === Node.TEXT_NODE && child.nodeValue!.trim() ? '' : null;
  if (child.hidden || child.matches('script, style, template')) return null;
  if (child.slot) return child.slot;
  return child.matches('tetris-preview[view=hold]') ? 'hold' : (SLOT_OF_TAG[child.localName] ?? '');
}

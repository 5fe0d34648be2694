import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import { actionIcon } from '@tetris-elements/tetris-ui/names';
import { splitAtButtonNames } from './button-names.js';
import type { Screen } from './screen.js';
import { canBeSlotted, copyOfContent } from './task-markup.js';

/** The current task's text: its element in a slot, a copy of that element's content, or plain text. */
export function taskText(screen: Screen): unknown {
  const { progress, room, game, t } = screen;
  const { text } = progress.task!;
  const element = elementOf(screen);
  if (!element) return keyed(text, html`<p>${withIcons(text, t)}</p>`);
  if (canBeSlotted(element, game)) return html`<slot></slot>`;
  return html`<div class="copied">${guard([room.reading, element], () => copyOfContent(element))}</div>`;
}

/** Of the lesson's children, only the current task's element shows. */
export function slotTaskText(screen: Screen): void {
  const slot = screen.game.shadowRoot!.querySelector('slot');
  const element = elementOf(screen);
  if (slot && slot.assignedNodes()[0] !== element) slot.assign(...(element ? [element] : []));
}

/** A picture is a text too. */
export function hasText(screen: Screen): boolean {
  return Boolean(screen.progress.task!.text || elementOf(screen)?.querySelector(':not(br, p, tetris-task)'));
}

function elementOf({ room, progress }: Screen): Element | undefined {
  return room.reading.elements?.[progress.current];
}

/** The buttons show icons and no names, so a name that the text quotes gets its icon. */
function withIcons(text: string, t: Translator): unknown {
  return splitAtButtonNames(text, t).map(({ words, action }) =>
    action ? html`<span class="named">${words}<span class="chip">${actionIcon(action)}</span></span>` : words,
  );
}

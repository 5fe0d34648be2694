import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { isShortcut, takeKey } from '@tetris-elements/ui/input';
import { icon } from '@tetris-elements/ui/widgets';
import type { BarView } from './bar-view.js';
import { nextFault } from './piece-times.js';

const STEP_ICONS = {
  previous: 'M6 5v14M18 5l-8 7 8 7',
  next: 'M18 5v14M6 5l8 7-8 7',
  fault: 'M8 6l6 12H2zM17 7l5 5-5 5',
  playFrom: 'M7 7h10a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7M6 12h4M8 10v4M16 12h.5',
};

/** How many pieces a key steps. */
const STEP_KEYS: Record<string, number> = { ',': -1, '.': 1 };
const STEP_KEYS_ON_BUTTON: Record<string, number> = { ...STEP_KEYS, ArrowLeft: -1, ArrowRight: 1 };

/** The buttons that go from piece to piece, and the one that hands the round to the player. */
export function steps(
  { moves, locked, status, send, playFromHere }: BarView,
  { msg }: Translator,
): TemplateResult {
  const stepButton = (part: string, label: string, path: string, pieces: number | null): TemplateResult =>
    html`<button
      part="button ${part}"
      aria-label=${label}
      title=${label}
      aria-disabled=${pieces === null ? 'true' : nothing}
      data-every-press
      @click=${() => pieces !== null && send({ type: 'step', pieces })}
    >
      ${icon(path)}
    </button>`;
  const labels = {
    previous: msg('Previous piece', { id: 'replay.previous', desc: 'Button that steps back in a replay' }),
    next: msg('Next piece', { id: 'replay.next', desc: 'Button that steps on in a replay' }),
    fault: msg('Next fault', { id: 'replay.next-fault', desc: 'Button that jumps to a finesse fault' }),
    playFrom: msg('Play from here', {
      id: 'replay.play-from',
      desc: 'Button that takes over a replay’s round',
    }),
  };
  const fault = nextFault(moves, locked);
  const isOver = status === 'over';
  const playFromButton = html`<button
    part="button play-from"
    aria-label=${labels.playFrom}
    title=${labels.playFrom}
    aria-disabled=${isOver ? 'true' : nothing}
    @click=${playFromHere}
  >
    ${icon(STEP_ICONS.playFrom)}<span>${labels.playFrom}</span>
  </button>`;
  return html`<div class="steps">
    <div class="stepping" dir="ltr">
      ${stepButton('previous', labels.previous, STEP_ICONS.previous, -1)}
      ${stepButton('next', labels.next, STEP_ICONS.next, isOver ? null : 1)}
      ${stepButton('next-fault', labels.fault, STEP_ICONS.fault, fault < 0 ? null : fault - locked)}
    </div>
    ${playFromHere && playFromButton}
  </div>`;
}

/** Comma and full stop step, as in a video player. So do the arrows on a button, which has no use for them. */
export function stepByKey(event: KeyboardEvent, { replay, send }: BarView): void {
  const origin = event.composedPath()[0] as Element;
  // The page may have put a field of its own among the parts.
  const isOurs = origin.closest('.bar') !== null || origin.matches('[role=application]');
  const keys = origin.matches('button') ? STEP_KEYS_ON_BUTTON : STEP_KEYS;
  const pieces = keys[event.key];
  if (!replay || !isOurs || !pieces || isShortcut(event)) return;
  event.preventDefault();
  takeKey(event);
  send({ type: 'step', pieces });
}

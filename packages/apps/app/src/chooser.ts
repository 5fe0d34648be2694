import { html, nothing, type TemplateResult } from 'lit';
import { MODE_NAMES, RULES_NAMES, type ModeName, type RulesName } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { roundNames, summaries } from '@tetris-elements/tetris-ui/names';
import { changing } from '@tetris-elements/ui/widgets';
import { modePicture } from './mode-pictures.js';
import type { Screen } from './screen.js';

type Choice = 'rules' | 'mode';

/** Rules and mode for the next round, each one click away and explained in a line. A puzzle's task replaces the mode's line. */
export function chooser(screen: Screen, task?: string): TemplateResult {
  const { state, t } = screen;
  const { msg } = t;
  // A best says nothing about a round that the page has set.
  const bests = state.task ? {} : screen.bests.of(screen.app, state.settings.rules, t);
  const rules = RULES_NAMES.map((value) => option(screen, 'rules', value));
  const modes = MODE_NAMES.map((value) =>
    option(screen, 'mode', value, {
      picture: modePicture(value),
      best: bests[value],
      summary: value === state.settings.mode ? task : undefined,
    }),
  );
  return html`<div class="chooser" part="chooser">
    ${choice(screen, 'rules', msg('Rule set', { id: 'chooser.rules', desc: 'b.i.b. or modern' }), rules)}
    ${choice(screen, 'mode', msg('Mode', { id: 'chooser.mode', desc: 'Marathon, sprint and so on' }), modes, task)}
  </div>`;
}

function choice(
  { state, t }: Screen,
  setting: Choice,
  label: string,
  options: readonly TemplateResult[],
  task?: string,
): TemplateResult {
  const current = state.settings[setting];
  const summary = task ?? summaries(t)[current];
  if (state.fixed.includes(setting))
    return html`<p class="caption"><b>${roundNames(t)[current]}:</b> ${summary}</p>`;
  // Where the options are too small for their own lines, the caption has the chosen one's.
  return html`<div class="${setting}-choice" role="radiogroup" aria-label=${label}>
    <div class="options">${options}</div>
    <p class="caption">${changing(summary)}</p>
  </div>`;
}

interface ModeDetails {
  readonly picture?: TemplateResult;
  readonly best?: string | undefined;
  readonly summary?: string | undefined;
}

function option(
  { state, t, send }: Screen,
  setting: Choice,
  value: RulesName | ModeName,
  { picture, best, summary = summaries(t)[value] }: ModeDetails = {},
): TemplateResult {
  const name = roundNames(t)[value];
  const chosen = value === state.settings[setting];
  return html`<label class="${value} ${chosen ? 'chosen' : ''}" part="option ${value}">
    ${picture}
    <span class="name"
      ><input
        type="radio"
        name=${setting}
        aria-label=${name}
        aria-describedby="about-${value} ${best ? `best-${value}` : ''}"
        .checked=${chosen}
        @click=${focusTarget}
        @change=${() => send({ type: 'configure', settings: { [setting]: value } })}
      />${name}</span
    >
    <small class="summary" id="about-${value}">${changing(summary)}</small>
    ${best ? bestNote(value, best, t) : nothing}
  </label>`;
}

/** Safari gives a clicked radio button no focus, and Enter would then not reach the game. */
function focusTarget({ target }: Event): void {
  (target as HTMLElement).focus({ preventScroll: true });
}

function bestNote(mode: string, best: string, { msg }: Translator): TemplateResult {
  const name = msg('Your best', {
    id: 'chooser.best',
    desc: 'Before the player’s best score or time in a mode',
  });
  return html`<small class="best" part="best" title=${name} id="best-${mode}"
    ><span class="unseen">${name}</span> <span>${changing(best)}</span></small
  >`;
}

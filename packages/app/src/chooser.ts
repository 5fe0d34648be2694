import { html, type TemplateResult } from 'lit';
import { MODE_NAMES, RULES_NAMES, type ModeName, type RulesName } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { roundNames } from '@tetris-elements/tetris-ui/names';
import { changing } from '@tetris-elements/ui/widgets';
import type { Screen } from './screen.js';

export function summaries({ msg }: Translator): Record<RulesName | ModeName, string> {
  return {
    bib: msg('Four pieces at a steady pace.', { id: 'summary.bib', desc: 'Explains the b.i.b. rules' }),
    modern: msg('Seven pieces, hold, rising speed.', {
      id: 'summary.modern',
      desc: 'Explains the modern rules',
    }),
    marathon: msg('Play until the field is full.', { id: 'summary.marathon', desc: 'Explains a mode' }),
    sprint: msg('Clear 40 rows against the clock.', { id: 'summary.sprint', desc: 'Explains a mode' }),
    ultra: msg('Score all you can in two minutes.', { id: 'summary.ultra', desc: 'Explains a mode' }),
    relaxed: msg('No hurry: nothing falls by itself.', { id: 'summary.relaxed', desc: 'Explains a mode' }),
    dig: msg('Dig through 18 rows of garbage.', { id: 'summary.dig', desc: 'Explains a mode' }),
  };
}

/** Rules and mode for the next round, each one click away and explained in a line. A puzzle's task replaces the mode's line. */
export function chooser(screen: Screen, task?: string): TemplateResult {
  const { msg } = screen.t;
  return html`<div class="chooser" part="chooser">
    ${choice(screen, 'rules', msg('Rule set', { id: 'chooser.rules', desc: 'b.i.b. or modern' }), RULES_NAMES)}
    ${choice(screen, 'mode', msg('Mode', { id: 'chooser.mode', desc: 'Marathon, sprint and so on' }), MODE_NAMES, task)}
  </div>`;
}

function choice(
  screen: Screen,
  setting: 'rules' | 'mode',
  label: string,
  values: readonly (RulesName | ModeName)[],
  task?: string,
): TemplateResult {
  const { state, t } = screen;
  const names = roundNames(t);
  const current = state.settings[setting];
  const summary = task ?? summaries(t)[current];
  if (state.fixed.includes(setting)) return html`<p class="caption"><b>${names[current]}:</b> ${summary}</p>`;
  const option = (value: RulesName | ModeName): TemplateResult =>
    html`<label class=${value === current ? 'chosen' : ''}>
      <input
        type="radio"
        name=${setting}
        .checked=${value === current}
        @change=${() => screen.send({ type: 'configure', settings: { [setting]: value } })}
      />
      ${names[value]}
    </label>`;
  return html`<div role="radiogroup" aria-label=${label} aria-describedby="about-${setting}">
    <div class="options">${values.map(option)}</div>
    <p class="caption" id="about-${setting}">${changing(summary)}</p>
  </div>`;
}

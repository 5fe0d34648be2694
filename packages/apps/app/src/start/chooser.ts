import { html, nothing, type TemplateResult } from 'lit';
import {
  MODE_NAMES,
  RULES_NAMES,
  variantOf,
  type ModeName,
  type RulesName,
  type Variant,
  type VariedRules,
} from '@tetris-elements/engine';
import type { GameState } from '@tetris-elements/protocol';
import {
  goalText,
  opponentName,
  roundNames,
  summaryTexts,
  variantName,
  variantText,
} from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { AppPart } from '../app-part.js';
import { offers } from '../offer.js';
import { bestLabel, BestScores } from './best-scores.js';
import { challengeNoteStyles } from './challenge-note.styles.js';
import { challengeNote } from './challenge-note.js';
import { chooserStyles } from './chooser.styles.js';
import { fewModesStyles } from './few-modes.styles.js';
import { modeCardStyles } from './mode-cards.styles.js';
import { modePicture } from './mode-pictures.js';

type Setting = 'rules' | 'mode';

export function offersModes({ loaded, fixed }: GameState): boolean {
  return !loaded && !fixed.includes('mode');
}

/**
 * The rules and the mode of the next round, each one click away and explained in a line.
 *
 * @internal
 * @element tetris-app-chooser
 */
class Chooser extends AppPart {
  static override styles = [
    AppPart.styles,
    chooserStyles,
    modeCardStyles,
    fewModesStyles,
    challengeNoteStyles,
  ];

  private readonly bestScores = new BestScores(this);

  protected override render(): TemplateResult {
    const { state } = this;
    if (state.loaded) return this.loadedNote();
    const { msg } = this.t;
    // A best score says nothing about a round that the page has set.
    const bests = state.task || !offers(state, 'scores') ? {} : this.bestScores.of(this.game);
    const rules = RULES_NAMES.map((name) => this.option('rules', name));
    const modes = (state.offer?.modes ?? MODE_NAMES).map((name) =>
      this.option('mode', name, modePicture(name), bests[name]),
    );
    const classes = offersModes(state) ? `with-modes modes-${modes.length}` : '';
    return html`<div class="chooser ${classes}" part="chooser">
      <div>
        ${challengeNote(state, this.t)}
        ${this.radioGroup('rules', msg('Rule set', { id: 'chooser.rules', desc: 'b.i.b. or modern' }), rules)}
      </div>
      ${this.radioGroup('mode', msg('Mode', { id: 'chooser.mode', desc: 'Marathon, sprint and so on' }), modes)}
    </div>`;
  }

  /** A loaded round brings its own rules and mode, so a note on how to go on replaces the choice (LF230). */
  private loadedNote(): TemplateResult {
    const { state, t } = this;
    const names = roundNames(t);
    const level = state.opponent?.level;
    const facts = [
      names[state.rules],
      names[state.mode],
      level && opponentName(level, t),
      goalText(state, t),
      state.variant && variantName(t),
    ];
    return html`<div class="chooser panel loaded" part="chooser">
      <b
        >${t.msg('Your game is loaded. Press Start to go on.', { id: 'app.loaded', desc: 'Under a loaded round' })}</b
      >
      <p class="caption">${facts.filter(Boolean).join(' · ')}</p>
    </div>`;
  }

  private radioGroup(setting: Setting, label: string, options: readonly TemplateResult[]): TemplateResult {
    const chosen = this.state.settings[setting];
    const summary = this.summaryOf(chosen);
    const { variant } = this.state;
    const variantNote = setting === 'rules' && variant && this.variantNote(variant);
    if (this.state.fixed.includes(setting))
      return variantNote || html`<p class="caption"><b>${roundNames(this.t)[chosen]}:</b> ${summary}</p>`;
    // Where the options are too small for their own summaries, the caption has that of the chosen one.
    return html`<div class="${setting}-choice" role="radiogroup" aria-label=${label}>
      <div class="options">${options}</div>
      ${variantNote || html`<p class="caption">${dynamicText(summary)}</p>`}
    </div>`;
  }

  private variantNote(variant: Variant): TemplateResult {
    const { t } = this;
    return html`<p class="caption" part="variant">
      <b>${variantName(t)}.</b> ${dynamicText(variantText(variant, t))}
    </p>`;
  }

  private option(
    setting: Setting,
    value: RulesName | ModeName,
    picture?: TemplateResult,
    best?: string,
  ): TemplateResult {
    const name = roundNames(this.t)[value];
    const isChosen = value === this.state.settings[setting];
    return html`<label
      class="${value} ${isChosen ? 'chosen' : ''}"
      part="option ${value} ${isChosen ? 'chosen-option' : ''}"
    >
      ${picture}
      <span class="name" part="option-name"
        ><input
          type="radio"
          name=${setting}
          aria-label=${name}
          aria-describedby="about-${value} ${best ? `best-${value}` : ''}"
          .checked=${isChosen}
          @click=${focusTarget}
          @change=${() => this.game.send({ type: 'configure', settings: { [setting]: value } })}
        />${name}</span
      >
      <small class="summary" part="option-summary" id="about-${value}"
        >${dynamicText(this.summaryOf(value))}</small
      >
      ${best ? this.bestNote(value, best) : nothing}
    </label>`;
  }

  /** A puzzle's goal replaces the summary of the chosen mode. That of a rule set is not true of its variant. */
  private summaryOf(value: RulesName | ModeName): string {
    const { state, t } = this;
    const rules = RULES_NAMES.find((name) => name === value);
    const { bag, linePoints, fallTimes } = this.game as Partial<VariedRules>;
    if (rules && variantOf({ rules, bag, linePoints, fallTimes })) return variantName(t);
    return (value === state.settings.mode ? goalText(state, t) : undefined) ?? summaryTexts(t)[value];
  }

  private bestNote(mode: string, best: string): TemplateResult {
    const name = bestLabel(this.game);
    return html`<small class="best" part="best" title=${name} id="best-${mode}"
      ><span class="visually-hidden">${name}</span> <span>${dynamicText(best)}</span></small
    >`;
  }
}

/** Safari gives a clicked radio button no focus, and Enter would then not reach the game. */
function focusTarget({ target }: Event): void {
  (target as HTMLElement).focus({ preventScroll: true });
}

define('tetris-app-chooser', Chooser);

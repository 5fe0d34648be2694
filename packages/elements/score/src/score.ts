import { html, nothing, type TemplateResult } from 'lit';
import { hasOwnGoal, MODES, ROUND_DEFAULTS, RULE_SETS } from '@tetris-elements/engine';
import { formatDuration, type Translator } from '@tetris-elements/i18n';
import { GameLink, type GameState } from '@tetris-elements/protocol';
import { GamePart, isClassic, panelStyles } from '@tetris-elements/tetris-ui';
import { figureNames } from '@tetris-elements/tetris-ui/names';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { scoreStyles } from './score.styles.js';
import { Stopwatch } from './stopwatch.js';

/**
 * The score panel shows the points, the cleared lines and the time of a round. It adds the level where that can
 * rise, and the pieces that a puzzle has left. In the mode `dig`, it shows the cleared garbage in place of the
 * lines. In a puzzle with a `goal-feat`, it shows that feat in their place once no more lines are needed.
 *
 * @tag tetris-score
 * @csspart figure - Any figure's panel. Each is also `score`, `lines`, `garbage`, `feat`, `level`, `pieces` or `time`.
 * @csspart caption - A figure's caption.
 * @csspart value - A figure's value.
 * @csspart progress - The bar under a figure that has a goal.
 */
export class TetrisScore extends GamePart {
  static override styles = [baseStyles, panelStyles, scoreStyles];

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ rules, mode, score, lines, level, goalLines, goalFeat, featDone, garbageLeft, piecesLeft }) => [
      rules,
      mode,
      score,
      lines,
      level,
      goalLines,
      goalFeat,
      featDone,
      garbageLeft,
      piecesLeft,
    ],
    onState: (state) => this.stopwatch.sync(state),
  });

  private readonly stopwatch = new Stopwatch(() => this.showTime());
  /** This element is changed directly, as a render each second would cost more than the falling piece does. */
  private readonly time = document.createElement('span');

  protected override render(): TemplateResult {
    const { t } = this.context;
    const { rules, score = 0, level = 1, piecesLeft } = this.link.state ?? {};
    const names = figureNames(t);
    const showsLevel = level > 1 || RULE_SETS[rules ?? ROUND_DEFAULTS.rules].linesPerLevel < Infinity;
    this.showTime();
    const piecesName = t.msg('Pieces', {
      id: 'figure.pieces',
      desc: 'Caption of how many pieces a puzzle has left',
    });
    return baseBox(
      this.context,
      html`<dl>
        ${figure('score', names.score, t.number(score))} ${rowsFigure(this.link.state, t)}
        ${typeof piecesLeft === 'number' ? figure('pieces', piecesName, t.number(piecesLeft)) : nothing}
        ${showsLevel ? figure('level', names.level, t.number(level)) : nothing}
        ${figure('time', names.time, this.time)}
      </dl>`,
    );
  }

  private showTime(): void {
    const { duration } = MODES[this.link.state?.mode ?? ROUND_DEFAULTS.mode];
    const { elapsed } = this.stopwatch;
    // A countdown shows a second until all of it has passed.
    this.time.textContent = formatDuration(duration ? Math.max(0, duration - elapsed + 999) : elapsed);
  }
}

/** The rows that count, and how many of them win. */
function rowsFigure(state: GameState | null, t: Translator): TemplateResult {
  // A puzzle's goal replaces the mode's.
  if (typeof state?.garbageLeft === 'number' && !hasOwnGoal(state)) {
    const { garbage } = MODES[state.mode];
    const dug = garbage - state.garbageLeft;
    const caption = t.msg('Garbage', {
      id: 'figure.garbage',
      desc: 'Caption of the grey rows cleared in dig; keep it short',
    });
    return figure('garbage', caption, `${t.number(dug)}/${t.number(garbage)}`, dug / garbage);
  }
  const caption = figureNames(t).lines;
  // One panel serves both goals, so that no layout needs room for another.
  if (state?.goalFeat && (state.goalLines ?? 0) <= state.lines) return featFigure(state, t);
  if (!state?.goalLines) return figure('lines', caption, t.number(state?.lines ?? 0));
  const { lines, goalLines } = state;
  const share = isClassic(state) ? undefined : lines / goalLines;
  return figure('lines', caption, `${t.number(lines)}/${t.number(goalLines)}`, share);
}

function featFigure({ goalFeat, featDone }: GameState, t: Translator): TemplateResult {
  const { msg } = t;
  const captions = {
    four: msg('Tetris', { id: 'figure.four', desc: 'Caption of four rows at once; keep it short' }),
    't-spin': msg('T-spin', { id: 'figure.t-spin', desc: 'Caption of a puzzle’s goal; keep it short' }),
    'perfect-clear': msg('Perfect', {
      id: 'figure.perfect',
      desc: 'Caption of a perfect clear; keep it short',
    }),
  };
  return figure(
    'feat',
    captions[goalFeat!],
    `${t.number(Number(featDone))}/${t.number(1)}`,
    Number(featDone),
  );
}

function figure(name: string, caption: string, value: string | Element, share?: number): TemplateResult {
  return html`<div class="panel ${name}" part="figure ${name}">
    <dt class="caption" part="caption">${caption}</dt>
    <dd part="value" translate="no">${typeof value === 'string' ? dynamicText(value) : value}</dd>
    ${share === undefined ? nothing : progress(share)}
  </div>`;
}

function progress(share: number): TemplateResult {
  return html`<dd part="progress" aria-hidden="true" .style=${`--_share:${share * 100}%`}></dd>`;
}

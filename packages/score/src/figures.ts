import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { MODES, RULE_SETS } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { formatDuration } from '@tetris-elements/i18n/duration';
import { figureNames } from '@tetris-elements/part/figure-names';
import type { GameLink } from '@tetris-elements/protocol';
import './figures.de.js';
import { scoreStyles } from './score.styles.js';
import { Stopwatch } from './stopwatch.js';

export const styles = [scoreStyles];

export default class Figures {
  readonly stopwatch: Stopwatch;

  constructor(
    host: ReactiveControllerHost,
    private readonly link: GameLink,
  ) {
    this.stopwatch = new Stopwatch(host);
    this.stopwatch.follow(link.state);
  }

  render(t: Translator): TemplateResult {
    const { rules, mode, score = 0, lines = 0, level = 1, goalLines, piecesLeft } = this.link.state ?? {};
    const names = figureNames(t);
    const showsLevel = level > 1 || RULE_SETS[rules ?? 'bib'].linesPerLevel < Infinity;
    const { duration } = MODES[mode ?? 'marathon'];
    const { elapsed } = this.stopwatch;
    // A countdown shows a second until all of it has passed.
    const time = duration ? Math.max(0, duration - elapsed + 999) : elapsed;
    const piecesName = t.msg('Pieces', {
      id: 'figure.pieces',
      desc: 'Caption of how many pieces a puzzle has left',
    });
    return html`<dl>
      ${figure('score', names.score, t.number(score))}
      ${figure('lines', names.lines, t.number(lines) + (goalLines ? `/${t.number(goalLines)}` : ''))}
      ${typeof piecesLeft === 'number' ? figure('pieces', piecesName, t.number(piecesLeft)) : nothing}
      ${showsLevel ? figure('level', names.level, t.number(level)) : nothing}
      ${figure('time', names.time, formatDuration(time, t.locale))}
    </dl>`;
  }
}

function figure(name: string, caption: string, value: string): TemplateResult {
  return html`<div class="panel ${name}" part="figure ${name}">
    <dt class="caption" part="caption">${caption}</dt>
    <dd part="value">${value}</dd>
  </div>`;
}

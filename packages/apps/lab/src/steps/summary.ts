import { html, nothing, type TemplateResult } from 'lit';
import { MODES, shownGoalOf, type Round, type Setup } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { featGoalTexts, figureNames, summaryTexts } from '@tetris-elements/tetris-ui/names';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import type { BotRun } from '../run/types.js';
import { CHECK_ICON } from './icons.js';

/** How the round has ended, and why. */
export function summary(run: BotRun, t: Translator): TemplateResult {
  const { won, round } = run;
  return html`<div class="summary ${won ? 'won' : ''}" part="summary">
    ${icon(won ? CHECK_ICON : ICONS.close)}
    <div>
      <p>
        <b>${titleText(run, t)}</b> <span class="reason">${round ? reasonText(run, round, t) : nothing}</span>
      </p>
      ${round ? figures(run, t) : nothing}
    </div>
  </div>`;
}

/** Why the round has ended, as plain text. */
export function outcomeText(run: BotRun, t: Translator): string {
  return run.round ? reasonText(run, run.round, t) : titleText(run, t);
}

/** How many of several rounds the bot has won. */
export function roundsText(runs: readonly BotRun[], total: number, { msg }: Translator): string {
  const count = runs.filter(({ won }) => won).length;
  if (count === 2 && total === 2)
    return msg('Both rounds are won.', { id: 'lab.rounds.both-won', desc: 'The result of a bot' });
  return count === total
    ? msg(str`All ${total} rounds are won.`, { id: 'lab.rounds.all-won', desc: 'The number is at least 2' })
    : msg(str`${count} of ${total} rounds won.`, {
        id: 'lab.rounds.some-won',
        desc: 'The second number is at least 2',
      });
}

function titleText({ won, round }: BotRun, { msg }: Translator): string {
  if (won) return msg('Won!', { id: 'lab.steps.won', desc: 'The result of a bot’s round' });
  return round
    ? msg('Lost.', { id: 'lab.steps.lost', desc: 'The result of a bot’s round' })
    : msg('Your bot could not start.', { id: 'lab.steps.not-started', desc: 'Its code has an error' });
}

function figures({ lines, pieces, score }: BotRun, t: Translator): TemplateResult {
  const names = figureNames(t);
  const piecesName = t.msg('Pieces', {
    id: 'lab.steps.pieces',
    desc: 'Caption of the number of placed pieces',
  });
  const figure = (name: string, value: number): TemplateResult =>
    html`<span>${name} <b>${t.number(value)}</b></span> `;
  return html`<p class="caption figures">
    ${figure(names.lines, lines)}${figure(piecesName, pieces)}${figure(names.score, score)}
  </p>`;
}

function reasonText({ won, moves }: BotRun, { outcome }: Round, { msg }: Translator): string {
  const reason = outcome!.reason;
  if (reason === 'resigned') {
    return msg(str`Your bot could not go on at piece ${moves.length}.`, {
      id: 'lab.steps.reason.failed',
      desc: 'Why a bot’s round ended: its code has an error',
    });
  }
  if (reason === 'top-out')
    return msg('The blocks have reached the top.', { id: 'reason.top-out', desc: 'Why the round ended' });
  if (reason === 'goal')
    return msg('Your bot has reached the goal.', {
      id: 'lab.steps.reason.goal',
      desc: 'Why a bot’s round ended',
    });
  if (reason === 'knockout')
    return msg('Your bot has beaten the computer.', {
      id: 'lab.steps.reason.knockout',
      desc: 'Why a bot’s round ended',
    });
  if (won)
    return msg('Your bot has lasted to the end.', {
      id: 'lab.steps.reason.lasted',
      desc: 'Why a bot’s round ended',
    });
  return reason === 'time'
    ? msg('The two minutes are up.', { id: 'reason.time', desc: 'Why the round ended' })
    : msg('The pieces ran out before the goal was reached.', {
        id: 'lab.steps.reason.piece-limit',
        desc: 'Why a bot’s round ended',
      });
}

/** What the bot must do to win. */
export function goalLine(setup: Setup, t: Translator): TemplateResult {
  const { msg } = t;
  const { mode, goalFeat, pieceLimit } = setup;
  const lines = shownGoalOf(setup);
  const { match, garbage } = MODES[mode];
  const goals = [
    goalFeat && featGoalTexts(t)[goalFeat],
    lines === 1 && msg(str`Clear ${lines} row.`, { id: 'lab.steps.goal.lines.one', desc: 'A bot’s goal' }),
    lines &&
      lines > 1 &&
      msg(str`Clear ${lines} rows.`, { id: 'lab.steps.goal.lines.other', desc: 'A bot’s goal' }),
    !goalFeat && !lines && (match || garbage) && summaryTexts(t)[mode],
  ].filter(Boolean);
  if (!goals.length)
    goals.push(
      msg('Keep the blocks from reaching the top.', { id: 'lab.steps.goal.last', desc: 'A bot’s goal' }),
    );
  if (pieceLimit) {
    goals.push(
      pieceLimit === 1
        ? msg(str`Your bot gets ${pieceLimit} piece.`, {
            id: 'lab.steps.goal.limit.one',
            desc: 'After the goal',
          })
        : msg(str`Your bot gets ${pieceLimit} pieces.`, {
            id: 'lab.steps.goal.limit.other',
            desc: 'After the goal',
          }),
    );
  }
  const caption = msg('Goal:', { id: 'lab.steps.goal', desc: 'Before what a bot must do to win' });
  return html`<p class="caption" part="goal"><b>${caption}</b> ${goals.join(' ')}</p>`;
}

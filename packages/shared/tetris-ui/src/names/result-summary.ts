import { isRace } from '@tetris-elements/engine';
import { durationText, formatDuration, type Translator } from '@tetris-elements/i18n';
import type { GameState, Outcome } from '@tetris-elements/protocol';
import type { ResultSummary } from '@tetris-elements/ui/result';
import { figureNames } from './figure-names.js';
import { opponentName } from './opponent-names.js';

/** What a result says of a round that is over. The time comes first in a race that is won. */
export function resultSummaryOf(state: GameState, { won, reason }: Outcome, t: Translator): ResultSummary {
  const names = figureNames(t);
  const ranksByTime = isRace(state.mode);
  const score = [names.score, t.number(state.score)] as const;
  const time = [
    names.time,
    formatDuration(state.elapsed, ranksByTime ? t.locale : undefined),
    durationText(state.elapsed, t),
  ] as const;
  const others = [
    [names.lines, t.number(state.lines)] as const,
    [names.level, t.number(state.level)] as const,
  ];
  const figures = ranksByTime && won ? [time, score, ...others] : [score, ...others, time];
  return {
    won,
    reason: reason === 'goal' && state.goalFeat ? featReasonText(t) : reasonTexts(t)[reason],
    figures: state.opponent ? [...matchFigures(state, t), time] : figures,
  };
}

function matchFigures({ opponent, stats, lines }: GameState, t: Translator): ResultSummary['figures'] {
  const names = figureNames(t);
  return [
    ...(opponent!.level ? [[opponentName(null, t), opponentName(opponent!.level, t)] as const] : []),
    [names.attack, t.number(stats.attack)],
    [names.lines, t.number(lines)],
  ];
}

function reasonTexts({ msg }: Translator): Record<Outcome['reason'], string> {
  return {
    'top-out': msg('The blocks have reached the top.', { id: 'reason.top-out', desc: 'Why the round ended' }),
    goal: msg('You have cleared all the rows you needed.', {
      id: 'reason.goal',
      desc: 'Why the round ended',
    }),
    time: msg('The two minutes are up.', { id: 'reason.time', desc: 'Why the round ended' }),
    'piece-limit': msg('You have run out of pieces.', {
      id: 'reason.piece-limit',
      desc: 'Why a puzzle ended',
    }),
    knockout: msg('You have beaten your opponent.', { id: 'reason.knockout', desc: 'Why a match ended' }),
    resigned: msg('The round was given up.', { id: 'reason.resigned', desc: 'Why a bot’s round ended' }),
  };
}

function featReasonText({ msg }: Translator): string {
  return msg('You have solved the puzzle.', { id: 'reason.feat', desc: 'Why the round ended' });
}

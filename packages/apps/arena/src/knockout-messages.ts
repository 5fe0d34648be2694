import { str, type Translator } from '@tetris-elements/i18n';
import { BRACKET_SIZE } from './bracket.js';
import type { Stage } from './contest.js';
import type { DuelResult } from './duel.js';
import type { Standing, Table } from './standings.js';

export function stageNames({ msg }: Translator): Record<Stage, string> {
  return {
    qualifying: msg('Qualifying', { id: 'arena.stage.qualifying', desc: 'Stage of a knockout' }),
    'quarter-final': msg('Quarter-final', { id: 'arena.stage.quarter-final', desc: 'Stage of a knockout' }),
    'semi-final': msg('Semi-final', { id: 'arena.stage.semi-final', desc: 'Stage of a knockout' }),
    'third-place': msg('Duel for third place', {
      id: 'arena.stage.third-place',
      desc: 'Stage of a knockout',
    }),
    final: msg('Final', { id: 'arena.stage.final', desc: 'Stage of a knockout' }),
  };
}

export function knockoutText({ msg }: Translator): string {
  return msg(
    str`All bots play the same matches against the built-in bot. Then the best ${BRACKET_SIZE} meet in a knockout.`,
    { id: 'arena.knockout.text', desc: 'Explains a contest' },
  );
}

export function knockoutRankingText({ msg }: Translator): string {
  return msg(
    'Ranked by the duels, then by the qualifying: matches won, matches drawn, rows sent, score. The figures are those of the qualifying.',
    { id: 'arena.ranking.knockout', desc: 'Beside the table' },
  );
}

export function knockoutCoverageText(
  rounds: number,
  { completeRounds, isFinal }: Table,
  { msg }: Translator,
): string {
  if (isFinal)
    return msg('Knockout: these are the final places.', {
      id: 'arena.coverage.final',
      desc: 'Beside the table',
    });
  if (completeRounds === rounds)
    return msg('Knockout: the places are provisional until all duels have been played.', {
      id: 'arena.coverage.duels',
      desc: 'Beside the table',
    });
  return msg(
    str`Qualifying: the table counts the rounds that all bots have played, ${completeRounds} of ${rounds}.`,
    { id: 'arena.coverage.qualifying', desc: 'Beside the table' },
  );
}

/** Why a duel's winner has won. Undefined if the count of matches says so. */
export function duelReasonText({ reason, sent }: DuelResult, { msg }: Translator): string | undefined {
  if (reason === 'seed')
    return msg('decided by the qualifying', {
      id: 'arena.duel.by-seed',
      desc: 'Both sides of a duel are level',
    });
  if (reason !== 'sent') return undefined;
  const [more, fewer] = [Math.max(...sent), Math.min(...sent)];
  return msg(str`decided by rows sent, ${more} to ${fewer}`, {
    id: 'arena.duel.by-sent',
    desc: 'Both sides of a duel have won equally many matches',
  });
}

/** How far a bot has come. It is empty outside a knockout, and until the qualifying has ended. */
export function reachedText(
  { hasQualified, lastDuel }: Standing,
  { standings }: Table,
  t: Translator,
): string {
  const { msg } = t;
  if (!lastDuel) {
    if (hasQualified) return msg('Qualified', { id: 'arena.reached.qualified', desc: 'A bot in a knockout' });
    return standings.some((each) => each.hasQualified)
      ? msg('Not qualified', { id: 'arena.reached.not-qualified', desc: 'A bot in a knockout' })
      : '';
  }
  const { duel, side } = lastDuel;
  const stage = stageNames(t)[duel.stage!];
  const tally = `${duel.wins[side]}–${duel.wins[1 - side]}`;
  if (duel.winner === null)
    return msg(str`${stage}: ${tally} so far`, {
      id: 'arena.reached.open',
      desc: 'A stage, and the matches won and lost',
    });
  const text =
    duel.winner === side
      ? msg(str`${stage}: won ${tally}`, {
          id: 'arena.reached.won',
          desc: 'A stage, and the matches won and lost',
        })
      : msg(str`${stage}: lost ${tally}`, {
          id: 'arena.reached.lost',
          desc: 'A stage, and the matches won and lost',
        });
  const reason = duelReasonText(duel, t);
  return reason ? `${text} (${reason})` : text;
}

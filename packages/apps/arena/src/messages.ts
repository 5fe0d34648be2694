import type { Fault } from '@tetris-elements/bot/public-bots';
import { failureText } from '@tetris-elements/tetris-ui/bot-failures';
import { str, type Translator } from '@tetris-elements/i18n';
import type { BotResult, Results, RoundRecord } from './results.js';
import { isKnockout, MAX_BOTS, type Contest, type Discipline, type Format } from './contest.js';
import { knockoutCoverageText, knockoutRankingText, knockoutText, stageNames } from './knockout-messages.js';
import type { Table } from './standings.js';

export function disciplineNames({ msg }: Translator): Record<Discipline, string> {
  return {
    sprint: msg('Sprint', { id: 'mode.sprint', desc: 'Name of a mode' }),
    dig: msg('Dig', { id: 'mode.dig', desc: 'Name of a mode: clear rows of garbage' }),
    survival: msg('Survival', { id: 'arena.survival', desc: 'A contest of bots: last as long as possible' }),
    versus: msg('Versus', { id: 'mode.versus', desc: 'Name of a mode: a match against the computer' }),
  };
}

function disciplineTexts({ msg }: Translator): Record<Discipline, string> {
  return {
    sprint: msg('Clear 40 rows with the fewest pieces.', {
      id: 'arena.sprint.text',
      desc: 'Explains a contest',
    }),
    dig: msg('Clear 18 rows of garbage with the fewest pieces.', {
      id: 'arena.dig.text',
      desc: 'Explains a contest',
    }),
    survival: msg('Last a marathon to the piece limit. Then the score decides.', {
      id: 'arena.survival.text',
      desc: 'Explains a contest',
    }),
    versus: msg(
      'Each bot meets each other, once from each side. A match that reaches the piece limit is a draw.',
      {
        id: 'arena.versus.text',
        desc: 'Explains a contest',
      },
    ),
  };
}

/** Explains a contest. */
export function contestText(contest: Pick<Contest, 'discipline' | 'format'>, t: Translator): string {
  return isKnockout(contest) ? knockoutText(t) : disciplineTexts(t)[contest.discipline];
}

export function formatNames({ msg }: Translator): Record<Format | 'auto', string> {
  return {
    auto: msg('Automatic', {
      id: 'arena.format.auto',
      desc: 'The number of bots chooses the format of a contest',
    }),
    'every-pair': msg('Every pair', {
      id: 'arena.format.every-pair',
      desc: 'Format of a contest: round robin',
    }),
    knockout: msg('Knockout', { id: 'arena.format.knockout', desc: 'Format of a contest' }),
  };
}

export function columnNames(discipline: Discipline, { msg }: Translator) {
  const pieces = msg('Pieces', { id: 'arena.pieces', desc: 'Column: how many a bot has placed' });
  const sent = msg('Rows sent', { id: 'arena.sent', desc: 'Column: garbage that reached the opponent' });
  return {
    place: msg('Place', { id: 'arena.place', desc: 'Column: the rank' }),
    bot: msg('Bot', { id: 'arena.bot', desc: 'Column: a bot’s name' }),
    won:
      discipline === 'versus'
        ? msg('Won', { id: 'arena.won', desc: 'Column: matches' })
        : msg('Finished', { id: 'arena.finished', desc: 'Column: rounds that a bot has played to the goal' }),
    drawn: msg('Drawn', { id: 'arena.drawn', desc: 'Column: matches that have reached the piece limit' }),
    matches: msg('Matches', { id: 'arena.matches', desc: 'Column: how many a bot has played' }),
    equalCode: msg('Same code as', {
      id: 'arena.same-code-as',
      desc: 'Column or caption: names of bots follow',
    }),
    output: msg('Output', { id: 'arena.last-output', desc: 'Column or caption: what a bot has printed' }),
    figure: discipline === 'versus' ? sent : pieces,
    score: msg('Score', { id: 'figure.score', desc: 'Caption of the points' }),
    faults: msg('Errors', { id: 'arena.faults', desc: 'Column: rounds that a bot has lost by an error' }),
    round: msg('Round', { id: 'arena.round', desc: 'Column: its number' }),
    rounds: msg('Rounds', { id: 'arena.rounds', desc: 'How many are played' }),
    stage: msg('Stage', { id: 'arena.stage', desc: 'Column: qualifying, semi-final, final and so on' }),
    reached: msg('Result', { id: 'arena.reached', desc: 'Column: how far a bot has come in a knockout' }),
    pieces,
    sent,
  };
}

/** What the table covers. */
export function coverageText(results: Results, table: Table, t: Translator): string {
  const { discipline, rounds } = results;
  const { completeRounds } = table;
  if (isKnockout(results)) return knockoutCoverageText(rounds, table, t);
  return t.msg(
    str`${disciplineNames(t)[discipline]}: the table counts the rounds that all bots have played, ${completeRounds} of ${rounds}.`,
    { id: 'arena.coverage', desc: 'Beside the table; it begins with the name of the contest' },
  );
}

/** What decides the places. */
export function rankingText(discipline: Discipline, t: Translator, format?: Format): string {
  const { msg } = t;
  if (isKnockout({ discipline, format })) return knockoutRankingText(t);
  if (discipline === 'versus')
    return msg('Ranked by matches won, then matches drawn, then rows sent.', {
      id: 'arena.ranking.versus',
      desc: 'Beside the table',
    });
  return discipline === 'survival'
    ? msg('Ranked by pieces, then score.', { id: 'arena.ranking.survival', desc: 'Beside the table' })
    : msg('Ranked by rounds finished, then fewest pieces, then score.', {
        id: 'arena.ranking.race',
        desc: 'Beside the table',
      });
}

export function tooManyBotsText({ msg }: Translator): string {
  return msg(str`A contest takes at most ${MAX_BOTS} bots.`, { id: 'arena.too-many', desc: 'Error' });
}

export function faultText(fault: Fault, t: Translator): string {
  return t.msg(str`Piece ${fault.piece}: ${failureText(fault, t)}`, {
    id: 'arena.fault',
    desc: 'At which piece a bot has failed, and how',
  });
}

/** The other bot of a match, or the built-in one. Undefined for a round that is no match. */
export function opponentName(
  { level, performances }: RoundRecord,
  own: BotResult,
  names: readonly string[],
  t: Translator,
): string | undefined {
  const other = performances.find(({ entrant }) => entrant !== own.entrant);
  if (other) return names[other.entrant];
  return level
    ? t.msg(str`Bot ${level} (built in)`, {
        id: 'arena.built-in-opponent',
        desc: 'An opponent, as in “won against …”',
      })
    : undefined;
}

/** One line on how a round went for one of its bots. */
export function roundText(
  record: RoundRecord,
  own: BotResult,
  names: readonly string[],
  t: Translator,
): string {
  const text = outcomeText(record, own, opponentName(record, own, names, t), t);
  return record.stage ? `${stageNames(t)[record.stage]} · ${text}` : text;
}

function outcomeText(
  { round, level, performances }: RoundRecord,
  own: BotResult,
  name: string | undefined,
  { msg }: Translator,
): string {
  const { won, pieces } = own;
  if (name === undefined) {
    return won
      ? msg(str`Round ${round}: finished, pieces: ${pieces}`, {
          id: 'arena.bout.finished',
          desc: 'A bot’s round',
        })
      : msg(str`Round ${round}: lost, pieces: ${pieces}`, { id: 'arena.bout.failed', desc: 'A bot’s round' });
  }
  if (won)
    return msg(str`Round ${round}: won against ${name}`, { id: 'arena.bout.won', desc: 'A bot’s match' });
  if (own.drawn)
    return msg(str`Round ${round}: drew with ${name}`, { id: 'arena.bout.drawn', desc: 'A bot’s match' });
  return level || performances.some((result) => result.won)
    ? msg(str`Round ${round}: lost to ${name}`, { id: 'arena.bout.lost', desc: 'A bot’s match' })
    : msg(str`Round ${round}: failed, and so did ${name}`, {
        id: 'arena.bout.both-failed',
        desc: 'A match that neither bot has won',
      });
}

import type { Fault } from '@tetris-elements/bot/public-bots';
import { failureWords } from '@tetris-elements/bots/hosting';
import { str, type Translator } from '@tetris-elements/i18n';
import type { Bout, Performance } from './bouts.js';
import type { Discipline } from './contest.js';
import type { Results, Spread, Table } from './standings.js';

const MOST_DECIMALS = 6;

export function disciplineNames({ msg }: Translator): Record<Discipline, string> {
  return {
    sprint: msg('Sprint', { id: 'mode.sprint', desc: 'Name of a mode' }),
    dig: msg('Dig', { id: 'mode.dig', desc: 'Name of a mode: clear rows of garbage' }),
    survival: msg('Survival', { id: 'arena.survival', desc: 'A contest of bots: last as long as possible' }),
    versus: msg('Versus', { id: 'mode.versus', desc: 'Name of a mode: a match against the computer' }),
  };
}

export function disciplineSummaries({ msg }: Translator): Record<Discipline, string> {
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

type Column =
  | 'place'
  | 'bot'
  | 'won'
  | 'drawn'
  | 'matches'
  | 'equalCode'
  | 'output'
  | 'figure'
  | 'score'
  | 'faults'
  | 'round'
  | 'rounds'
  | 'pieces'
  | 'sent';

export function columnNames(discipline: Discipline, { msg }: Translator): Record<Column, string> {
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
    pieces,
    sent,
  };
}

/** Writes these means with the fewest decimals at which those that differ also look different. */
function meanFormat(
  means: readonly number[],
  least: number,
  { locale }: Translator,
  useGrouping = true,
): (mean: number) => string {
  for (let digits = least; ; digits++) {
    const { format } = new Intl.NumberFormat(locale, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      useGrouping,
    });
    if (digits === MOST_DECIMALS || new Set(means.map(format)).size === new Set(means).size) return format;
  }
}

/** How the table writes its figures and its scores. */
export function tableFormats(
  { standings }: Table,
  t: Translator,
  useGrouping = true,
): Record<'figure' | 'score', (mean: number) => string> {
  return {
    figure: meanFormat(
      standings.flatMap(({ figure }) => figure?.mean ?? []),
      1,
      t,
      useGrouping,
    ),
    score: meanFormat(
      standings.map(({ score }) => score),
      0,
      t,
      useGrouping,
    ),
  };
}

/** Such as `104.2 ± 1.6` and `102–106`. */
export function spreadWords(
  spread: Spread | null,
  t: Translator,
  format = meanFormat([], 1, t),
): [mean: string, range: string] {
  if (!spread) return ['–', ''];
  return [
    `${format(spread.mean)} ± ${format(spread.deviation)}`,
    `${t.number(spread.least)}–${t.number(spread.most)}`,
  ];
}

export function placeWords(place: number | null, t: Translator): string {
  return place === null ? '–' : t.number(place);
}

/** What the table covers. */
export function coverageWords(
  { discipline, rounds }: Results,
  { completeRounds }: Table,
  t: Translator,
): string {
  return t.msg(
    str`${disciplineNames(t)[discipline]}: the table counts the rounds that all bots have played, ${completeRounds} of ${rounds}.`,
    { id: 'arena.coverage', desc: 'Beside the table; it begins with the name of the contest' },
  );
}

/** What decides the places. */
export function rankingWords(discipline: Discipline, { msg }: Translator): string {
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

/** The names of the bots with the same code as this one. Empty if there are none. */
export function equalCodeNames(
  { names, equalCode }: Pick<Results, 'names' | 'equalCode'>,
  entrant: number,
): string {
  return (equalCode?.[entrant] ?? []).map((other) => names[other]).join(', ');
}

export function faultWords(fault: Fault, t: Translator): string {
  return t.msg(str`Piece ${fault.piece}: ${failureWords(fault, t)}`, {
    id: 'arena.fault',
    desc: 'At which piece a bot has failed, and how',
  });
}

/** One line on how a round went for one of its bots. */
export function boutWords(
  bout: Bout,
  own: Performance,
  names: readonly string[],
  { msg }: Translator,
): string {
  const { round, performances } = bout;
  const other = performances.find((performance) => performance !== own);
  const { won, pieces } = own;
  if (!other) {
    return won
      ? msg(str`Round ${round}: finished, pieces: ${pieces}`, {
          id: 'arena.bout.finished',
          desc: 'A bot’s round',
        })
      : msg(str`Round ${round}: lost, pieces: ${pieces}`, { id: 'arena.bout.failed', desc: 'A bot’s round' });
  }
  const name = names[other.entrant];
  if (won)
    return msg(str`Round ${round}: won against ${name}`, { id: 'arena.bout.won', desc: 'A bot’s match' });
  if (own.drawn)
    return msg(str`Round ${round}: drew with ${name}`, { id: 'arena.bout.drawn', desc: 'A bot’s match' });
  return other.won
    ? msg(str`Round ${round}: lost to ${name}`, { id: 'arena.bout.lost', desc: 'A bot’s match' })
    : msg(str`Round ${round}: failed, and so did ${name}`, {
        id: 'arena.bout.both-failed',
        desc: 'A match that neither bot has won',
      });
}

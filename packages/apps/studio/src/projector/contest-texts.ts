// The texts of a contest's show. They are short, as they are read from the back of a room.
import {
  cellWriter,
  contestText,
  stageNames,
  tableFormats,
  type BotResult,
  type Discipline,
  type DuelResult,
  type RankedBot,
  type Results,
  type RoundRecord,
  type Table,
} from '@tetris-elements/arena';
import { str, type Translator } from '@tetris-elements/i18n';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { drawText } from '../show/scene.js';

export function descriptionOf(results: Results, { isFinal }: Table, t: Translator): string {
  const rule = contestText(results, t);
  return isFinal ? rule : `${rule} ${stoppedText(t)}`;
}

export function stoppedText({ msg }: Translator): string {
  return msg('The contest was stopped early, so the places are provisional.', {
    id: 'studio.projector.stopped',
    desc: 'On the title card of a show, and in the list of shows',
  });
}

export function raceTitle({ round, level }: RoundRecord, t: Translator): string {
  return level
    ? t.msg(str`Qualifying, round ${round}: against ${opponentName(level, t)}`, {
        id: 'studio.projector.qualifying',
        desc: 'Heading of a race; it ends with the name of a built-in bot',
      })
    : t.msg(str`Round ${round}`, { id: 'studio.projector.round', desc: 'Heading of a race' });
}

export function duelTitle(duels: readonly DuelResult[], index: number, t: Translator): string {
  const { stage } = duels[index]!;
  if (stage) return stageNames(t)[stage];
  return t.msg(str`Duel ${index + 1} of ${duels.length}`, { id: 'studio.projector.duel', desc: 'Heading' });
}

/** How a bot's round has ended. */
export function fieldText(result: BotResult, discipline: Discipline, t: Translator): string {
  const { msg } = t;
  const { won, drawn, pieces, score, fault } = result;
  if (fault)
    return msg('Error', {
      id: 'studio.projector.field.error',
      desc: 'On the field of a bot that has failed',
    });
  if (discipline === 'versus') {
    if (won) return msg('Won', { id: 'studio.projector.field.won', desc: 'On a field after a match' });
    return drawn
      ? drawText(t)
      : msg('Lost', { id: 'studio.projector.field.lost', desc: 'On a field after a match' });
  }
  if (discipline === 'survival')
    return won ? pointsText(t.number(score), t) : piecesText(t.number(pieces), t);
  return won
    ? piecesText(t.number(pieces), t)
    : msg('Not finished', { id: 'studio.projector.field.unfinished', desc: 'On a field after a race' });
}

/** For each line of the table, what explains its place: its last duel, or else its figures. */
export function placeTexts({ discipline }: Results, table: Table, t: Translator): string[] {
  const figures = figureTexts(discipline, table.standings, t);
  const cellsOf = cellWriter(table, t);
  return table.standings.map((standing, index) =>
    standing.lastDuel ? cellsOf(standing).reached : figures[index]!,
  );
}

/** Each bot's figures in the order in which they decide, up to the one that sets it apart from other places. */
export function figureTexts(discipline: Discipline, bots: readonly RankedBot[], t: Translator): string[] {
  const lines = figuresOf(discipline, bots, t);
  return lines.map((own, index) => {
    const others = lines.filter((_, other) => bots[other]!.place !== bots[index]!.place);
    const shared = others.map((other) => own.findIndex((figure, at) => figure !== other[at]));
    // In a race, the pieces are of interest even where the finished rounds decide.
    const last = Math.max(discipline === 'sprint' || discipline === 'dig' ? 1 : 0, ...shared);
    return bots[index]!.place === null
      ? ''
      : own
          .slice(0, last + 1)
          .filter(Boolean)
          .join(' · ');
  });
}

/** A figure that says nothing is an empty text. */
function figuresOf(discipline: Discipline, bots: readonly RankedBot[], t: Translator): string[][] {
  const { msg } = t;
  const format = tableFormats({ standings: bots, completeRounds: 0, isFinal: false }, t);
  return bots.map(({ won, drawn, played, figure, score }) => {
    // The figure of a single round is no mean. A 1 keeps its decimal, as the words are plurals.
    const meanText = (value: number, formatMean: (mean: number) => string): string =>
      played === 1 && value !== 1 ? t.number(value) : `ø ${formatMean(value)}`;
    const mean = figure ? meanText(figure.mean, format.figure) : '';
    const pieces = mean && piecesText(mean, t);
    const points = pointsText(meanText(score, format.score), t);
    if (discipline === 'survival') return [pieces, points];
    const share = `${t.number(won)}/${t.number(played)}`;
    const finished = msg(str`${share} finished`, {
      id: 'studio.projector.finished',
      desc: 'Such as 3/5 rounds',
    });
    if (discipline !== 'versus') return [won < played ? finished : '', pieces, points];
    return [
      msg(str`${share} won`, { id: 'studio.projector.won', desc: 'Such as 7/10 matches' }),
      drawn ? msg(str`${drawn} drawn`, { id: 'studio.projector.drawn', desc: 'A number of matches' }) : '',
      msg(str`${mean} rows`, {
        id: 'studio.projector.rows',
        desc: 'The mean of the rows that a bot has sent',
      }),
      points,
    ];
  });
}

function piecesText(count: string, { msg }: Translator): string {
  return msg(str`${count} pieces`, { id: 'studio.projector.pieces', desc: 'A mean, or a number above one' });
}

function pointsText(count: string, { msg }: Translator): string {
  return msg(str`${count} points`, { id: 'studio.projector.points', desc: 'A mean, or a number above one' });
}

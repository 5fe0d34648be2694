import { MODES } from '@tetris-elements/engine';
import { durationText, str, type Translator } from '@tetris-elements/i18n';
import type { Lock, RoundResult } from '@tetris-elements/protocol';
import { featNames, figureNames, opponentName } from '@tetris-elements/tetris-ui/names';
import { risenText } from './match-texts.js';
import type { Sentences } from './live-region.js';

type Figure = keyof ReturnType<typeof figureNames>;

export function figureText(figure: Figure, value: number, t: Translator): string {
  return `${figureNames(t)[figure]}: ${figure === 'time' ? durationText(value, t) : t.number(value)}.`;
}

export function lockText({ lines, points, feat, risen }: Lock, full: boolean, t: Translator): Sentences {
  const { msg } = t;
  const feats = full && feat ? featNames(feat, t) : [];
  return [
    lines === 1 && msg(str`${lines} row cleared.`, { id: 'say.cleared.one', desc: 'Full rows have gone' }),
    lines > 1 && msg(str`${lines} rows cleared.`, { id: 'say.cleared.other', desc: 'Full rows have gone' }),
    ...feats.map((name) => (/\p{P}$/u.test(name) ? name : `${name}.`)),
    full && points === 1 && msg('1 point.', { id: 'say.point', desc: 'What a clear has earned' }),
    full &&
      points > 1 &&
      msg(str`${points} points.`, { id: 'say.points', desc: 'What a clear has earned; at least 2' }),
    !!risen && risenText(risen, t),
  ];
}

export function pauseText({ msg }: Translator): string {
  return msg('Paused.', { id: 'say.paused', desc: 'The round stands still' });
}

export function restartText({ msg }: Translator): string {
  return msg('Restart once more to give up this round.', {
    id: 'say.restart-asked',
    desc: 'A restart has paused a long round',
  });
}

export function goText({ msg }: Translator): string {
  return msg('Go!', { id: 'say.go', desc: 'The countdown has ended' });
}

export function garbageText(left: number | null, { msg }: Translator): string | false {
  return (
    !!left &&
    msg(str`Garbage left: ${left}.`, { id: 'say.garbage', desc: 'The rows that are still to be dug out' })
  );
}

/** Score and speed decide no match, and a level would be taken for the opponent's. */
export function endText(result: RoundResult, t: Translator): Sentences {
  const { match } = MODES[result.mode];
  return [
    result.won
      ? t.msg('You won!', { id: 'say.won', desc: 'The round has ended' })
      : t.msg('Game over.', { id: 'say.lost', desc: 'The round has ended' }),
    !!result.opponent && `${opponentName(null, t)}: ${opponentName(result.opponent, t)}.`,
    match ? figureText('attack', result.stats.attack, t) : figureText('score', result.score, t),
    figureText('lines', result.lines, t),
    !match && figureText('level', result.level, t),
    figureText('time', result.elapsed, t),
  ];
}

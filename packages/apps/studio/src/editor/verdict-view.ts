import { html, nothing, type TemplateResult } from 'lit';
import { QUEUE_LIMIT, TOP_SPEED_LEVEL } from '@tetris-elements/engine';
import { MIN_SCORE_LIMIT, PUZZLE_LIMIT } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { changing, icon } from '@tetris-elements/ui/widgets';
import type { Flaw } from './draft.js';
import type { Verdict } from './verdicts.js';

type Mood = 'good' | 'bad' | 'open' | 'busy';

const MOODS: Readonly<Record<Verdict['status'], Mood>> = {
  solved: 'good',
  tournament: 'good',
  impossible: 'bad',
  flawed: 'bad',
  unknown: 'open',
  chance: 'open',
  unseeded: 'open',
  checking: 'busy',
};

const SIGNS: Readonly<Record<Mood, string>> = {
  good: 'M5 13l5 5 9-11',
  bad: 'M7 7l10 10M17 7L7 17',
  open: 'M8 9a4 4 0 1 1 4 4v2M12 19v.1',
  busy: 'M6 12v.1M12 12v.1M18 12v.1',
};

export function verdictSign({ status }: Verdict): TemplateResult {
  return html`<span class="sign ${MOODS[status]}">${icon(SIGNS[MOODS[status]])}</span>`;
}

/** A screen reader hears each answer, but not the wait for it. */
export function verdictLine(verdict: Verdict, t: Translator): TemplateResult {
  const [title, detail] = verdictWords(verdict, t);
  const words = html`<b>${changing(title)}</b> <span class="caption">${changing(detail)}</span>`;
  const isWaiting = verdict.status === 'checking';
  return html`${verdictSign(verdict)}
    <div>
      <p role="status">${isWaiting ? nothing : words}</p>
      ${isWaiting ? html`<p>${words}</p>` : nothing}
    </div>`;
}

export function verdictWords(verdict: Verdict, t: Translator): [title: string, detail: string] {
  const { msg } = t;
  switch (verdict.status) {
    case 'checking':
      return [msg('Checking…', { id: 'studio.verdict.checking', desc: 'While the solver works' }), ''];
    case 'solved':
      return [
        solvableWords(verdict.pieces, t),
        verdict.fewest
          ? ''
          : msg('There may be a shorter way.', {
              id: 'studio.verdict.shorter',
              desc: 'Below “Solvable in 5 pieces”',
            }),
      ];
    case 'impossible':
      return [
        msg('Impossible', { id: 'studio.verdict.impossible', desc: 'A puzzle has no solution' }),
        msg('These pieces cannot reach the goal.', {
          id: 'studio.verdict.impossible.why',
          desc: 'Below “Impossible”',
        }),
      ];
    case 'unknown':
      return [
        msg('Too large to check', { id: 'studio.verdict.unknown', desc: 'The solver has given up' }),
        msg('It may be solvable. Try it yourself.', {
          id: 'studio.verdict.unknown.why',
          desc: 'Below “Too large to check”',
        }),
      ];
    case 'chance':
      return [
        msg('Depends on chance', {
          id: 'studio.verdict.chance',
          desc: 'A puzzle needs pieces that are not given',
        }),
        verdict.random === 'garbage'
          ? msg('Enter a seed, or each try has other gaps in the rows to dig through.', {
              id: 'studio.verdict.chance.garbage',
              desc: 'Below “Depends on chance”',
            })
          : msg('Add the pieces that it takes, or further ones come at random.', {
              id: 'studio.verdict.chance.why',
              desc: 'Below “Depends on chance”',
            }),
      ];
    case 'tournament':
      return [
        msg('Same pieces for all', { id: 'studio.verdict.tournament', desc: 'A tournament has a seed' }),
        msg('Each pupil’s best try is ranked.', {
          id: 'studio.verdict.tournament.why',
          desc: 'Below “Same pieces for all”',
        }),
      ];
    case 'unseeded':
      return [
        msg('Other pieces for each', { id: 'studio.verdict.unseeded', desc: 'A tournament has no seed' }),
        msg('Enter a seed to make it fair.', {
          id: 'studio.verdict.unseeded.why',
          desc: 'Below “Other pieces for each”',
        }),
      ];
    case 'flawed':
      return [
        msg('Unfinished', { id: 'studio.verdict.flawed', desc: 'A task is not valid yet' }),
        flawWords(verdict.cause, t),
      ];
  }
}

function solvableWords(pieces: number, { msg }: Translator): string {
  return pieces === 1
    ? msg(str`Solvable in ${pieces} piece`, { id: 'studio.verdict.solved.one', desc: 'The solver’s answer' })
    : msg(str`Solvable in ${pieces} pieces`, {
        id: 'studio.verdict.solved.other',
        desc: 'The solver’s answer',
      });
}

function flawWords(cause: Flaw, { msg }: Translator): string {
  if (cause.flaw === 'full-row')
    return msg(str`Row ${cause.row} from the bottom is full. Leave a gap in it.`, {
      id: 'studio.flaw.row',
      desc: 'Why a task is not valid',
    });
  if (cause.flaw !== 'field')
    return cause.flaw === 'no-goal'
      ? msg('Give it a goal: rows to clear, or a feat.', {
          id: 'studio.flaw.goal',
          desc: 'Why a task is not valid',
        })
      : msg('A T-spin needs the modern rules.', { id: 'studio.flaw.spin', desc: 'Why a task is not valid' });
  const words: Record<string, string> = {
    queue: msg(str`Pieces are the letters I, O, T, S, Z, J and L, up to ${QUEUE_LIMIT} of them.`, {
      id: 'studio.flaw.queue',
      desc: 'Why a task is not valid',
    }),
    goalLines: msg(str`The rows to clear are a whole number from 1 to ${PUZZLE_LIMIT}.`, {
      id: 'studio.flaw.lines',
      desc: 'Why a task is not valid',
    }),
    pieceLimit: msg(str`The piece limit is a whole number from 1 to ${PUZZLE_LIMIT}.`, {
      id: 'studio.flaw.limit',
      desc: 'Why a task is not valid',
    }),
    minScore: msg(str`The minimum score is a whole number from 1 to ${MIN_SCORE_LIMIT}.`, {
      id: 'studio.flaw.minimum',
      desc: 'Why a task is not valid',
    }),
    startLevel: msg(str`The level is a whole number from 1 to ${TOP_SPEED_LEVEL}.`, {
      id: 'studio.flaw.level',
      desc: 'Why a task is not valid',
    }),
  };
  return (
    words[cause.field] ??
    msg('One of its texts is too long.', { id: 'studio.flaw.text', desc: 'Why a task is not valid' })
  );
}

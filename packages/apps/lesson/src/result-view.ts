import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { actionForKey } from '@tetris-elements/protocol';
import { actionNames, endingOf, figureNames } from '@tetris-elements/tetris-ui/names';
import type { Ending } from '@tetris-elements/ui/result';
import type { MenuItem } from '@tetris-elements/ui/widgets';
import { bestWords } from './brief.js';
import type { Screen } from './screen.js';
import { bestName, lessonNames, minimumWords, solvedName, solvedWords, unkeptWords } from './words.js';

/** Whether the try has solved the task, and the ways on. */
export function result(screen: Screen): unknown {
  const { state, t, resultFrame, progress, verdict } = screen;
  if (state.status !== 'over' || !state.outcome) return nothing;
  const [main, ...others] = waysOn(screen);
  const { solves, improves, completes } = verdict;
  const button = ({ name, label, choose }: MenuItem): TemplateResult =>
    html`<button part="button ${name}" aria-disabled=${resultFrame.disabled} @click=${choose}>
      ${label}
    </button>`;
  const ending: Ending = {
    ...summaryOf(screen, endingOf(state, state.outcome, t)),
    won: solves,
    isRecord: completes || (solves && improves && !screen.isPuzzle),
    heading: headingOf(screen),
    extra: progress.isStored ? nothing : html`<p class="unkept">${unkeptWords(t)}</p>`,
    actions: others.reverse().map(button),
    mainButton: main,
    shortcut: (code) => shortcutFor(screen, code),
    again: main.choose,
    leave: () => screen.send({ type: 'abort' }),
  };
  return keyed(state.outcome, resultFrame.render(t, ending));
}

/** The first is the one that Enter takes. */
export function waysOn(screen: Screen): [MenuItem, ...MenuItem[]] {
  const { state, t, progress, verdict, open } = screen;
  const names = lessonNames(t);
  const retry = { name: 'retry', label: names.retry, choose: screen.start };
  const next = { name: 'next', label: names.next, choose: screen.goOn };
  const handIn = { name: 'hand-in', label: names.handIn, choose: () => open('hand-in') };
  if (verdict.completes)
    return [handIn, { name: 'tasks', label: names.tasks, choose: () => open('tasks') }, retry];
  if (verdict.solves) return [progress.next === null ? handIn : next, retry];
  const undo = { name: 'undo', label: actionNames(t).undo, choose: () => screen.send({ type: 'undo' }) };
  const solution = { name: 'solution', label: names.solution, choose: () => open('solution') };
  return [
    retry,
    ...(state.undoable ? [undo] : []),
    ...(screen.offersSolution ? [solution] : []),
    progress.next === null ? handIn : next,
  ];
}

function headingOf({ verdict, isPuzzle, t: { msg } }: Screen): string | undefined {
  if (verdict.completes)
    return msg('Lesson complete!', { id: 'lesson.complete', desc: 'Heading: all tasks are solved' });
  if (!verdict.solves)
    return msg('Not solved yet', { id: 'lesson.failed', desc: 'Heading after a lost try' });
  if (isPuzzle) return msg('Solved!', { id: 'lesson.won', desc: 'Heading after a task' });
  return verdict.improves
    ? undefined
    : msg('Round finished!', { id: 'lesson.finished', desc: 'Heading after a tournament’s round' });
}

type Summary = Pick<Ending, 'reason' | 'figures'>;

/** A puzzle's figures are the pupil's progress. A tournament's are those of its round. */
function summaryOf({ state, verdict, progress, isPuzzle, t }: Screen, ofRound: Summary): Summary {
  const { msg } = t;
  if (!verdict.counts) {
    const reason = msg('This round was not played as the task sets it, so it does not count.', {
      id: 'lesson.uncounted',
      desc: 'After a round that a page has loaded',
    });
    return { ...ofRound, reason };
  }
  const records =
    verdict.completes && isPuzzle
      ? progress.tasks.map((_, index) => progress.recordAt(index))
      : [progress.record];
  const sum = (what: 'attempts' | 'hints'): string =>
    t.number(records.reduce((total, record) => total + record[what], 0));
  const tally = [
    solvedName(t),
    `${t.number(progress.solved)}/${t.number(progress.tasks.length)}`,
    solvedWords(progress, t),
  ] as const;
  const tries = [
    msg('Tries', { id: 'lesson.tries', desc: 'Caption of how often a task was begun' }),
    sum('attempts'),
  ] as const;
  const hints = [
    msg('Hints', { id: 'lesson.hints', desc: 'Caption of how many hints were taken' }),
    sum('hints'),
  ] as const;
  const best = bestWords(progress.task!, progress.record.replay, t);
  const allDone = msg('You have solved every task. Well done!', {
    id: 'lesson.praise',
    desc: 'At the end of a lesson',
  });
  const reason = verdict.completes ? allDone : ofRound.reason;
  const lines = [figureNames(t).lines, t.number(state.lines)] as const;
  const { minScore } = progress.task!;
  if (isPuzzle) return { reason, figures: [verdict.solves ? tally : lines, tries, hints] };
  return {
    reason: minScore && !verdict.solves ? minimumWords(minScore, t) : reason,
    figures: [...ofRound.figures.slice(0, 2), ...(best ? [[bestName(t), best] as const] : []), tries],
  };
}

function shortcutFor(screen: Screen, code: string): (() => void) | undefined {
  const { keyboard, settings, undoable } = screen.state;
  const action = keyboard === 'off' ? undefined : actionForKey(settings.keys, code);
  if (action === 'restart') return screen.start;
  return action === 'undo' && undoable ? () => screen.send({ type: 'undo' }) : undefined;
}

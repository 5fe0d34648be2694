import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/board';
import type { Translator } from '@tetris-elements/i18n';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import { BOARD_PARTS, REPLAY_PARTS } from '@tetris-elements/tetris-ui/card';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { changing } from '@tetris-elements/ui/widgets';
import type { Solution } from './play/find-solution.js';
import { lessonNames } from './messages.js';

/** Plays a solution, or says why there is none. Without one, the solver is still at work. */
export function solutionDialog(t: Translator, solution: Solution | null, close: () => void): TemplateResult {
  const { msg } = t;
  const notes = {
    searching: msg('Looking for a solution…', {
      id: 'lesson.solution.searching',
      desc: 'While the solver works',
    }),
    impossible: msg('This task cannot be solved. Tell your teacher.', {
      id: 'lesson.solution.impossible',
      desc: 'In place of the solution',
    }),
    unknown: msg('No solution was found. There may still be one.', {
      id: 'lesson.solution.unknown',
      desc: 'The solver has given up',
    }),
  };
  const replay = typeof solution === 'object' ? solution : null;
  const note = typeof solution === 'string' ? notes[solution] : notes.searching;
  const player = html`<tetris-replay autoplay .replay=${replay} exportparts=${REPLAY_PARTS}>
    <tetris-board exportparts=${BOARD_PARTS}></tetris-board>
    <tetris-preview></tetris-preview>
  </tetris-replay>`;
  return plainDialog(t, {
    kind: 'wide',
    heading: lessonNames(t).solution,
    close,
    content: html`<p role="status" part="message">${replay ? nothing : changing(note)}</p>
      ${replay ? player : nothing}`,
  });
}

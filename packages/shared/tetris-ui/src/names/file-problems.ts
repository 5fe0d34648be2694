import type { FileProblem } from '@tetris-elements/store/files';
import { FILE_LIMIT, TASK_LIMIT, type Problem } from '@tetris-elements/formats';
import { fileReadingTexts, str, type Translator } from '@tetris-elements/i18n';

/** Why a file was refused, as a sentence for the player. `limit` is that of its kind, in bytes. */
export function fileProblemText(problem: FileProblem | Problem, t: Translator, limit = FILE_LIMIT): string {
  const { msg } = t;
  const texts: Record<FileProblem | Problem, string> = {
    ...fileReadingTexts(t, limit),
    'cut-off': msg('This file is cut off. Copy or export it again.', {
      id: 'file.cut-off',
      desc: 'Why a file was refused',
    }),
    'not-json': msg('This file is not from this game, or it is damaged: it is not JSON.', {
      id: 'file.not-json',
      desc: 'Why a file was refused',
    }),
    'not-a-round': msg('This is not a saved game.', {
      id: 'file.not-a-round',
      desc: 'Why a file was refused',
    }),
    'not-a-replay': msg('This is not a replay.', { id: 'file.not-a-replay', desc: 'Why a file was refused' }),
    'not-a-lesson': msg('This is not a lesson.', { id: 'file.not-a-lesson', desc: 'Why a file was refused' }),
    'not-a-hand-in': msg('This is not a pupil’s hand-in.', {
      id: 'file.not-a-hand-in',
      desc: 'Why a file was refused',
    }),
    'too-many-tasks': msg(str`This lesson has too many tasks. The limit is ${TASK_LIMIT}.`, {
      id: 'file.too-many-tasks',
      desc: 'Why a lesson was refused',
    }),
    'newer-version': msg('This comes from a newer version of the game.', {
      id: 'file.newer-version',
      desc: 'Why a save or replay was refused',
    }),
    malformed: msg('The data is damaged.', {
      id: 'file.malformed',
      desc: 'Why a save or replay was refused',
    }),
    impossible: msg('This position is not possible under the rules.', {
      id: 'file.impossible',
      desc: 'Why a save was refused',
    }),
    finished: msg('This round is already over.', { id: 'file.finished', desc: 'Why a save was refused' }),
    mismatch: msg('This replay does not end with the result that it claims.', {
      id: 'file.mismatch',
      desc: 'Why a replay was refused',
    }),
  };
  return texts[problem];
}

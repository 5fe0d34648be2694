import { LESSON_FILE_LIMIT } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { MOST_PIECES, OMISSIONS, type Omission, type Sheet } from './paper-task.js';

/** For what `passMarkIn` gives. */
export function passMarkText(passMark: number | null | undefined, { msg }: Translator): string {
  if (passMark === undefined)
    return msg('Enter a whole number from 1 to 100, or nothing.', {
      id: 'studio.pass-mark.invalid',
      desc: 'Beside the field for the pass mark',
    });
  return passMark
    ? msg('From this score on, the platform shows “passed”.', {
        id: 'studio.pass-mark.set',
        desc: 'Beside the field for the pass mark',
      })
    : msg('Optional. Without one, nobody passes or fails.', {
        id: 'studio.pass-mark.none',
        desc: 'Beside the empty field for the pass mark',
      });
}

export function copiedText({ msg }: Translator): string {
  return msg('Copied.', { id: 'studio.handout.copied', desc: 'The tags are on the clipboard' });
}

export function notCopiedText({ msg }: Translator): string {
  return msg('The browser did not allow copying. The tags are selected, so you can copy them yourself.', {
    id: 'studio.handout.not-copied',
    desc: 'The clipboard was refused',
  });
}

export function noScriptText({ msg }: Translator): string {
  return msg('This page lacks the game’s script. Use the file studio.html.', {
    id: 'studio.handout.no-library',
    desc: 'Why a hand-out cannot be made',
  });
}

export function tooLargeText({ msg }: Translator): string {
  return msg(
    str`The lesson is larger than ${LESSON_FILE_LIMIT / 1e6} MB, so the studio could not open this file again. Split the lesson, or give its tasks fewer examples.`,
    { id: 'studio.handout.too-large', desc: 'Why a hand-out cannot be made' },
  );
}

export function teachersCopyText({ msg }: Translator): string {
  return msg(
    'Not for pupils: this file holds your solutions and further cases. No other way on this page does.',
    { id: 'studio.way.file.solutions', desc: 'A warning beside the lesson file' },
  );
}

export function pupilsFileText({ msg }: Translator): string {
  return msg(
    'In place of the tags, a page can load the lesson with src. Use the file from here for that, since it never holds your solutions.',
    {
      id: 'studio.way.tags.src',
      desc: 'src is an attribute',
    },
  );
}

/** Names the tasks that are not on the worksheet. */
export function sheetText({ tasks, leftOut }: Sheet, { msg }: Translator): string {
  const reasons: Record<Omission, (numbers: string) => string> = {
    tournament: (numbers) =>
      msg(str`Not printed, as a tournament needs a computer: task ${numbers}.`, {
        id: 'studio.sheet.without.tournament',
        desc: 'The first placeholder is a list of numbers',
      }),
    bot: (numbers) =>
      msg(str`Not printed, as a bot needs a computer: task ${numbers}.`, {
        id: 'studio.sheet.without.bot',
        desc: 'The first placeholder is a list of numbers',
      }),
    'other-kind': (numbers) =>
      msg(str`Not printed, as the studio does not know its kind: task ${numbers}.`, {
        id: 'studio.sheet.without.other-kind',
        desc: 'The first placeholder is a list of numbers',
      }),
    chance: (numbers) =>
      msg(str`Not printed, as chance decides: task ${numbers}. Add the pieces or a seed.`, {
        id: 'studio.sheet.without.chance',
        desc: 'The first placeholder is a list of numbers',
      }),
    impossible: (numbers) =>
      msg(str`Not printed, as there is no solution: task ${numbers}.`, {
        id: 'studio.sheet.without.impossible',
        desc: 'The first placeholder is a list of numbers',
      }),
    'too-long': (numbers) =>
      msg(
        str`Not printed, as too large for paper: task ${numbers}. A task has room for one field and ${MOST_PIECES} pieces.`,
        { id: 'studio.sheet.without.too-long', desc: 'The first placeholder is a list of numbers' },
      ),
  };
  const nothing = msg('No task can be solved on paper.', {
    id: 'studio.sheet.nothing',
    desc: 'Why no worksheet is printed',
  });
  const sentences = OMISSIONS.flatMap((reason) =>
    leftOut[reason] ? reasons[reason](leftOut[reason].join(', ')) : [],
  );
  return [...(tasks.length ? [] : [nothing]), ...sentences].join('\n');
}

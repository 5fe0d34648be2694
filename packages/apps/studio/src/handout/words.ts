import { str, type Translator } from '@tetris-elements/i18n';
import { SCRIPT_NAME } from '../library.js';
import { MOST_PIECES, OMISSIONS, type Omission, type Sheet } from './paper-task.js';

export type Way = 'page' | 'scorm' | 'sheet' | 'file' | 'tags';

export interface WayWords {
  readonly name: string;
  /** When to choose it. */
  readonly use: string;
  readonly text: string;
  /** Where it does not work, and what does. */
  readonly caveat?: string;
  readonly action: string;
}

export function wayWords({ msg }: Translator): Record<Way, WayWords> {
  return {
    page: {
      name: msg('One file to double-click', { id: 'studio.way.page', desc: 'A way to hand out' }),
      use: msg('The simplest way', { id: 'studio.way.page.use', desc: 'When to choose it' }),
      text: msg(
        'Send it by mail or put it in the class folder. It plays in a browser, without the internet. Pupils press “Hand in” and give you the file that they get.',
        { id: 'studio.way.page.text', desc: 'Hand in is the button lesson.hand-in' },
      ),
      caveat: msg(
        'An iPad or iPhone cannot play a file. For those, use the learning platform, or put this file on a web server and share its link.',
        { id: 'studio.way.page.ipad', desc: 'Below the explanation of a way to hand out' },
      ),
      action: msg('Download HTML file', { id: 'studio.way.page.action', desc: 'Button' }),
    },
    scorm: {
      name: msg('Learning platform', { id: 'studio.way.scorm', desc: 'A way to hand out' }),
      use: msg('For Moodle or ILIAS', { id: 'studio.way.scorm.use', desc: 'When to choose it' }),
      text: msg(
        'Upload the zip as a SCORM 1.2 package, without unpacking it. The platform shows you each pupil’s score, and pupils can go on at another computer.',
        { id: 'studio.way.scorm.text', desc: 'Explains a way to hand out' },
      ),
      action: msg('Download SCORM zip', { id: 'studio.way.scorm.action', desc: 'Button' }),
    },
    sheet: {
      name: msg('Worksheet', { id: 'studio.way.sheet', desc: 'A way to hand out' }),
      use: msg('Without computers', { id: 'studio.way.sheet.use', desc: 'When to choose it' }),
      text: msg(
        'Each puzzle with its pieces and a field to draw in, made for black and white. The print dialog can also save it as a PDF.',
        { id: 'studio.way.sheet.text', desc: 'Explains a way to hand out' },
      ),
      action: msg('Print worksheet', { id: 'studio.way.sheet.action', desc: 'Button' }),
    },
    file: {
      name: msg('Lesson file', { id: 'studio.way.file', desc: 'A way to hand out' }),
      use: msg('To keep, or for colleagues', { id: 'studio.way.file.use', desc: 'When to choose it' }),
      text: msg(
        'The whole lesson, with its unfinished tasks. The studio opens it again on any computer, also to check what your pupils hand in.',
        { id: 'studio.way.file.contents', desc: 'Explains a way to hand out' },
      ),
      action: msg('Download lesson file', { id: 'studio.way.file.action', desc: 'Button' }),
    },
    tags: {
      name: msg('Your own web page', { id: 'studio.way.tags', desc: 'A way to hand out' }),
      use: msg('For a school site or wiki', { id: 'studio.way.tags.use', desc: 'When to choose it' }),
      text: msg(
        str`Paste these tags into the page’s HTML, and put the script ${SCRIPT_NAME} beside the page.`,
        {
          id: 'studio.way.tags.text',
          desc: 'The placeholder is a file name',
        },
      ),
      action: msg('Copy tags', { id: 'studio.way.tags.action', desc: 'Button' }),
    },
  };
}

/** For what `passMarkIn` gives. */
export function passMarkWords(passMark: number | null | undefined, { msg }: Translator): string {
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

export type Outcome =
  { readonly saved: string } | Sheet | 'checking' | 'copied' | 'not-copied' | 'no-library';

export function hasFailed(outcome: Outcome): boolean {
  if (typeof outcome === 'object') return 'tasks' in outcome && !outcome.tasks.length;
  return outcome === 'not-copied' || outcome === 'no-library';
}

export function outcomeWords(outcome: Outcome, t: Translator): string {
  if (typeof outcome === 'object')
    return 'saved' in outcome ? savedWords(outcome.saved, t) : sheetWords(outcome, t);
  const { msg } = t;
  return {
    checking: msg('Checking…', { id: 'studio.verdict.checking', desc: 'While the solver works' }),
    copied: msg('Copied.', { id: 'studio.handout.copied', desc: 'The tags are on the clipboard' }),
    'not-copied': msg(
      'The browser did not allow copying. The tags are selected, so you can copy them yourself.',
      {
        id: 'studio.handout.not-copied',
        desc: 'The clipboard was refused',
      },
    ),
    'no-library': msg('This page lacks the game’s script. Use the file studio.html.', {
      id: 'studio.handout.no-library',
      desc: 'Why a hand-out cannot be made',
    }),
  }[outcome];
}

function sheetWords({ tasks, leftOut }: Sheet, { msg }: Translator): string {
  const reasons: Record<Omission, (numbers: string) => string> = {
    tournament: (numbers) =>
      msg(str`Not printed, as a tournament needs a computer: task ${numbers}.`, {
        id: 'studio.sheet.without.tournament',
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

export function savedWords(fileName: string, { msg }: Translator): string {
  return msg(str`Look for “${fileName}” in your downloads.`, {
    id: 'studio.handout.saved',
    desc: 'After a download',
  });
}

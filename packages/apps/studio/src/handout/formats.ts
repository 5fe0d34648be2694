import { str, type Translator } from '@tetris-elements/i18n';

/** A way to hand a lesson out. */
export type Format = 'page' | 'scorm' | 'sheet' | 'file' | 'tags';

interface FormatDescription {
  readonly iconPath: string;
  readonly name: string;
  /** When to choose it. */
  readonly use: string;
  readonly text: string;
  /** Where it does not work, and what does. */
  readonly limitation?: string;
  readonly action: string;
}

export function handoutFormats({ msg }: Translator, scriptName: string): Record<Format, FormatDescription> {
  return {
    page: {
      iconPath: 'M3 5h18v14H3zM10 9v6l5-3z',
      name: msg('One file to double-click', { id: 'studio.way.page', desc: 'A way to hand out' }),
      use: msg('The simplest way', { id: 'studio.way.page.use', desc: 'When to choose it' }),
      text: msg(
        'Send it by mail or put it in the class folder. It plays in a browser, without the internet. Pupils press “Hand in” and give you the file that they get.',
        { id: 'studio.way.page.text', desc: 'Hand in is the button lesson.hand-in' },
      ),
      limitation: msg(
        'An iPad or iPhone cannot play a file. For those, use the learning platform, or put this file on a web server and share its link.',
        { id: 'studio.way.page.ipad', desc: 'Below the explanation of a way to hand out' },
      ),
      action: msg('Download HTML file', { id: 'studio.way.page.action', desc: 'Button' }),
    },
    scorm: {
      iconPath: 'M2 9l10-5 10 5-10 5zM6 12v5l6 3 6-3v-5',
      name: msg('Learning platform', { id: 'studio.way.scorm', desc: 'A way to hand out' }),
      use: msg('For Moodle or ILIAS', { id: 'studio.way.scorm.use', desc: 'When to choose it' }),
      text: msg(
        'Upload the zip as a SCORM 1.2 package, without unpacking it. The platform shows you each pupil’s score, and pupils can go on at another computer.',
        { id: 'studio.way.scorm.text', desc: 'Explains a way to hand out' },
      ),
      action: msg('Download SCORM zip', { id: 'studio.way.scorm.action', desc: 'Button' }),
    },
    sheet: {
      iconPath: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
      name: msg('Worksheet', { id: 'studio.way.sheet', desc: 'A way to hand out' }),
      use: msg('Without computers', { id: 'studio.way.sheet.use', desc: 'When to choose it' }),
      text: msg(
        'Puzzles with a field to draw in, and Emmet and code tasks with lines to write on, made for black and white. The print dialog can also save it as a PDF.',
        { id: 'studio.way.sheet.text', desc: 'Explains a way to hand out' },
      ),
      action: msg('Print worksheet', { id: 'studio.way.sheet.action', desc: 'Button' }),
    },
    file: {
      iconPath: 'M6 3h8l5 5v13H6zM13 3v6h6',
      name: msg('Lesson file', { id: 'studio.way.file', desc: 'A way to hand out' }),
      use: msg('To keep, or for colleagues', { id: 'studio.way.file.use', desc: 'When to choose it' }),
      text: msg(
        'The whole lesson, with its unfinished tasks. The studio opens it again on any computer, also to check what your pupils hand in.',
        { id: 'studio.way.file.contents', desc: 'Explains a way to hand out' },
      ),
      action: msg('Download lesson file', { id: 'studio.way.file.action', desc: 'Button' }),
    },
    tags: {
      iconPath: 'M8 7l-5 5 5 5M16 7l5 5-5 5',
      name: msg('Your own web page', { id: 'studio.way.tags', desc: 'A way to hand out' }),
      use: msg('For a school site or wiki', { id: 'studio.way.tags.use', desc: 'When to choose it' }),
      text: msg(
        str`Paste these tags into the page’s HTML, and put the script ${scriptName} beside the page.`,
        {
          id: 'studio.way.tags.text',
          desc: 'The placeholder is a file name',
        },
      ),
      action: msg('Copy tags', { id: 'studio.way.tags.action', desc: 'Button' }),
    },
  };
}

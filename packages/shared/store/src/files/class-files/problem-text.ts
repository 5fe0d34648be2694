import { fileReadingTexts, str, type ReadingProblem, type Translator } from '@tetris-elements/i18n';
import { CLASS_FILE_LIMITS, type ClassFileProblem } from './types.js';

/** Why one of a class's files, folders or zips was left out. `fileLimit` is the most bytes of one file. */
export function classFileProblemText(
  problem: ClassFileProblem | ReadingProblem,
  t: Translator,
  fileLimit: number,
): string {
  const { msg } = t;
  const { count } = CLASS_FILE_LIMITS;
  const megabytes = CLASS_FILE_LIMITS.unpacked / 1_000_000;
  const texts: Record<typeof problem, string> = {
    ...fileReadingTexts(t, fileLimit),
    'too-many': msg(str`These are too many files. At most ${count} are read at a time.`, {
      id: 'file.class.too-many',
      desc: 'Why a folder or a zip was left out',
    }),
    'too-much': msg(str`This is too much to unpack. The limit is ${megabytes} MB at a time.`, {
      id: 'file.class.too-much',
      desc: 'Why a zip was left out',
    }),
    'too-deep': msg('This is inside too many folders or zip files. Add it by itself.', {
      id: 'file.class.too-deep',
      desc: 'Why a folder or a zip was left out',
    }),
    encrypted: msg('The zip file is protected by a password. Unpack it first, then add its files.', {
      id: 'file.class.encrypted',
      desc: 'Why a file was left out',
    }),
    damaged: msg('The zip file is damaged or cut off. Download or pack it again.', {
      id: 'file.class.damaged',
      desc: 'Why a file was left out',
    }),
    'other-archive': msg(
      'Only ordinary zip files are unpacked. Unpack this archive first, then add its files.',
      {
        id: 'file.class.other-archive',
        desc: 'Why a file such as a .rar was left out',
      },
    ),
    'empty-folder': msg('There is no file in it.', {
      id: 'file.class.empty-folder',
      desc: 'Said of a folder or a zip',
    }),
    hidden: msg('Hidden files and folders, and node_modules, are not read.', {
      id: 'file.class.hidden',
      desc: 'Why a file or a folder was left out; leave node_modules as it is',
    }),
  };
  return texts[problem];
}

// The texts of the Projector tab's list.
import { CONTEST_FILE_LIMIT } from '@tetris-elements/arena';
import type { Lesson } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { classFileProblemText } from '@tetris-elements/store/class-files';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import { titleOf } from '../lessons/names.js';
import type { RefusedFolder } from './result-folders.js';

export function statusText(isReading: boolean, count: number, { msg }: Translator): string {
  if (isReading) return msg('Checking…', { id: 'studio.results.checking', desc: 'Replays are played' });
  return count === 1
    ? msg(str`${count} show in the list.`, { id: 'studio.projector.shows.one', desc: 'Above the list' })
    : msg(str`${count} shows in the list.`, { id: 'studio.projector.shows.other', desc: 'Above the list' });
}

export function botCount(count: number, { msg }: Translator): string {
  return count === 1
    ? msg(str`${count} bot`, { id: 'studio.projector.bots.one', desc: 'Who takes part' })
    : msg(str`${count} bots`, { id: 'studio.projector.bots.other', desc: 'Who takes part' });
}

export function roundCount(played: number, planned: number, { msg }: Translator): string {
  return msg(str`Rounds: ${played} of ${planned}`, {
    id: 'studio.projector.rounds',
    desc: 'How many all bots have played',
  });
}

export function noRoundText({ msg }: Translator): string {
  return msg('There is nothing to show until all bots have played one round.', {
    id: 'studio.projector.no-round',
    desc: 'Under a contest that was stopped early',
  });
}

export function runningText({ msg }: Translator): string {
  return msg('The bots are still playing. The show can start when they have finished.', {
    id: 'studio.projector.running',
    desc: 'Under a contest',
  });
}

export function uncountedText(count: number, { msg }: Translator): string {
  return msg(str`Pupils without a round that counts are not shown: ${count}`, {
    id: 'studio.projector.uncounted',
    desc: 'Under a tournament; a number follows',
  });
}

export function sameNameText(names: string, { msg }: Translator): string {
  return msg(str`Pupils with one name: ${names}`, {
    id: 'studio.projector.same-name',
    desc: 'Under a tournament; it tells them apart',
  });
}

export function copiesText({ msg }: Translator): string {
  return msg('Some of these rounds may be copies. Look at Results before the class does.', {
    id: 'studio.projector.copies',
    desc: 'Under a tournament; Results is the tab studio.tab.results',
  });
}

export function lostReplaysText(count: number, { msg }: Translator): string {
  return msg(
    str`Replays that are missing, damaged or of another contest: ${count}. Their fields stay empty, and the places are still right.`,
    { id: 'studio.projector.lost-replays', desc: 'Under a folder of results' },
  );
}

export function noTournamentText(lesson: Lesson, { msg }: Translator): string {
  return msg(str`“${titleOf(lesson)}” has no tournament. Its hand-ins are on the Results tab.`, {
    id: 'studio.projector.no-tournament',
    desc: 'It begins with the title of a lesson; Results is the tab studio.tab.results',
  });
}

export function refusalText(problem: RefusedFolder['problem'], t: Translator): string {
  switch (problem) {
    case 'no-contest-file':
      return t.msg(
        'The file contest.json is missing. Add the whole folder. If an earlier version of the command wrote it, run the contest again with this one.',
        {
          id: 'studio.projector.no-contest-file',
          desc: 'Why a folder was refused; leave contest.json as it is',
        },
      );
    case 'no-contest':
      return t.msg('This saved arena has no contest.', {
        id: 'studio.projector.no-contest',
        desc: 'Why a file was refused',
      });
    case 'not-a-contest':
      return t.msg('The command did not write this file.', {
        id: 'studio.projector.not-a-contest',
        desc: 'Why a file was refused',
      });
    case 'cut-off':
    case 'not-json':
    case 'newer-version':
    case 'malformed':
      return fileProblemText(problem, t);
    default:
      return classFileProblemText(problem, t, CONTEST_FILE_LIMIT);
  }
}

export function storageText({ msg }: Translator): string {
  return msg(
    'Hand-ins that you add here are kept under Results, and deleted there. A contest from a file is not stored: it leaves the list when you reload.',
    { id: 'studio.projector.storage', desc: 'Below the list; Results is the tab studio.tab.results' },
  );
}

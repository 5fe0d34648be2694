import { str, type Translator } from '@tetris-elements/i18n';
import type { ListTexts } from '@tetris-elements/ui/scores';
import { formatScore } from '../format-score.js';
import type { UnsentScore } from './unsent-scores.js';

export function sharedListTexts({ msg }: Translator): ListTexts {
  return {
    caption: msg('Shared high scores', {
      id: 'scores.shared',
      desc: 'Caption of a top 20 that players on many computers see',
    }),
    loading: msg('Loading…', { id: 'scores.loading', desc: 'While the shared list or a replay is fetched' }),
    listProblem: () =>
      msg('The list could not be loaded.', { id: 'scores.list-failed', desc: 'In place of the shared list' }),
    replayProblem: () =>
      msg('The replay could not be loaded.', { id: 'scores.replay-failed', desc: 'Above the shared list' }),
    clear: msg('Clear this computer’s scores', {
      id: 'scores.clear-own',
      desc: 'Button under the shared list',
    }),
    clearHeading: msg('Clear the scores on this computer?', {
      id: 'scores.clear-own-heading',
      desc: 'Question before the scores are deleted',
    }),
    clearText: msg(
      'The shared list stays as it is. This computer’s own lists, its recent rounds, the last name and all unsent results are deleted for good.',
      { id: 'scores.clear-own-text', desc: 'What clearing the scores costs on a page with a shared list' },
    ),
  };
}

export function entryTexts({
  msg,
}: Translator): Record<'nameLabel' | 'held' | 'sending' | 'sent' | 'kept' | 'notKept' | 'send', string> {
  return {
    nameLabel: msg('Your name (others will see it)', {
      id: 'entry.public-name',
      desc: 'Label of the name field for the shared list',
    }),
    held: msg('Your result is sent when you go on.', {
      id: 'entry.held',
      desc: 'While the last move can still be undone',
    }),
    send: msg('Send now', { id: 'scores.send', desc: 'Button beside results that are not sent yet' }),
    sending: msg('Sending…', { id: 'entry.sending', desc: 'A result is on its way to the shared list' }),
    sent: msg('Your result was sent.', {
      id: 'entry.sent',
      desc: 'The shared list has it, but shows no place for it',
    }),
    kept: msg('Not sent yet. Your result is kept on this computer.', {
      id: 'entry.kept',
      desc: 'The shared list could not be reached for a result or its name',
    }),
    notKept: msg('Not sent yet. Your result is lost if you close this page.', {
      id: 'entry.not-kept',
      desc: 'The shared list could not be reached for a result, and the browser cannot store it',
    }),
  };
}

export function refusalText(t: Translator, { list, score, isRename, refused = '' }: UnsentScore): string {
  const value = formatScore(list.mode, score.value, t);
  return isRename
    ? t.msg(str`The name was not accepted. ${refused}`, {
        id: 'entry.name-refused',
        desc: 'Followed by the reason that the shared list gives',
      })
    : t.msg(str`The result ${value} was not accepted. ${refused}`, {
        id: 'entry.refused',
        desc: 'Points or a time, and the reason that the shared list gives',
      });
}

export function waitingText({ msg }: Translator, count: number, isKept: boolean): string {
  if (!isKept)
    return msg(str`Unsent results: ${count}. They are lost if you close this page.`, {
      id: 'scores.not-kept',
      desc: 'Above the shared list, where the browser cannot store them',
    });
  return count === 1
    ? msg(str`${count} result has not been sent yet.`, {
        id: 'scores.waiting.one',
        desc: 'Above the shared list',
      })
    : msg(str`${count} results have not been sent yet.`, {
        id: 'scores.waiting.other',
        desc: 'Above the shared list',
      });
}

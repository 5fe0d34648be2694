import { html, type TemplateResult } from 'lit';
import { disciplineNames } from '@tetris-elements/arena';
import { oneLine } from '@tetris-elements/store/files';
import { str, type Translator } from '@tetris-elements/i18n';
import { plainDialog, question, type DialogController } from '@tetris-elements/ui/dialogs';
import { nameOf, type ContestRecord } from './records.js';
import { NAME_LIMIT, type ListedBot } from './bot-list.js';

type Answer = (yes: boolean) => void;

/** Opens a question, and acts if the answer is yes. */
export function askFirst(
  dialogs: DialogController,
  template: (answer: Answer) => unknown,
  act: () => void,
): void {
  const answer: Answer = (yes) => {
    dialogs.close();
    if (yes) act();
  };
  dialogs.open(() => template(answer));
}

export function removeQuestion(t: Translator, bot: ListedBot, answer: Answer): TemplateResult {
  const { msg } = t;
  return question(t, {
    heading: msg(str`Remove ${nameOf(bot)}?`, { id: 'arena.remove.heading', desc: 'Question; a bot’s name' }),
    text: msg('Its code is lost unless you have downloaded it.', {
      id: 'arena.remove.text',
      desc: 'What removing a bot costs',
    }),
    answer,
  });
}

export function replaceQuestion(t: Translator, contests: ContestRecord[], answer: Answer): TemplateResult {
  const { msg } = t;
  const names = contests.map(({ settings }) => disciplineNames(t)[settings.discipline]).join(', ');
  return question(t, {
    heading: msg('Replace the last contest?', { id: 'arena.replace.heading', desc: 'Question' }),
    text: msg(str`${names}: the table and the replays are lost unless you have saved them as a file.`, {
      id: 'arena.replace.text',
      desc: 'What replacing costs; it begins with a discipline',
    }),
    answer,
  });
}

export function clearQuestion(t: Translator, answer: Answer): TemplateResult {
  const { msg } = t;
  return question(t, {
    heading: msg('Remove the class’s data?', { id: 'arena.clear.heading', desc: 'Question' }),
    text: msg('The added bots and all contests go. Bots that were written here stay.', {
      id: 'arena.clear.text',
      desc: 'What removing costs',
    }),
    answer,
  });
}

/** Asks for a name of one's own, so that a class does not hand in 25 files of one name. */
export function nameDialog(t: Translator, answer: (name?: string) => void): TemplateResult {
  const { msg } = t;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = oneLine((event.target as HTMLFormElement).querySelector('input')!.value);
    if (name) answer(name);
  };
  const content = html`<form @submit=${submit}>
    <p>
      ${msg('The bot and its file get this name, so that they can be told from the others in your class.', {
        id: 'arena.naming.text',
        desc: 'Before a download',
      })}
    </p>
    <div class="row">
      <label class="field">
        <span class="caption">
          ${msg('Your name, or your team’s', { id: 'arena.naming.label', desc: 'Names a field' })}
        </span>
        <input autofocus required pattern=".*\\S.*" autocomplete="off" maxlength=${NAME_LIMIT} />
      </label>
      <button class="primary">
        ${msg('Download', { id: 'arena.download', desc: 'Button: a bot as a file' })}
      </button>
    </div>
  </form>`;
  const heading = msg('Whose bot is this?', { id: 'arena.naming.heading', desc: 'Before a download' });
  return plainDialog(t, { heading, content, close: () => answer() });
}

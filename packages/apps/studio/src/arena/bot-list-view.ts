import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { botFileProblemText, columnNames, equalCodeNames, tooManyBotsText } from '@tetris-elements/arena';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { oneLine } from '@tetris-elements/store/files';
import { str, type Translator } from '@tetris-elements/i18n';
import { botStarter } from '@tetris-elements/lab/arena';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { dynamicText, filesButton, folderButton } from '@tetris-elements/ui/widgets';
import type { BotKit } from '../library.js';
import type { ArenaModel } from './arena-model.js';
import { exampleNames, newBotName } from './bot-names.js';
import { nameOf, type LeftOut } from './records.js';
import type { BotList, ListedBot } from './bot-list.js';
import { starterDownload } from './starter-download.js';
import { statusLine } from './status-line.js';

/** Unlike `npx`, this can run nothing but the installed package. */
const COMMAND = 'node node_modules/tetris-elements/dist/cli/main.js arena';

export const LEVELS = Array.from({ length: TOP_OPPONENT }, (_, index) => index + 1);

/** The list of bots, and the ways to add one. */
export function botListView(
  t: Translator,
  { botList, kit }: ArenaModel,
  onFiles: (files: File[]) => void,
): TemplateResult {
  const { msg } = t;
  const { bots, selected, isFull, equalCode } = botList;
  const names = bots.map(nameOf);
  const item = (bot: ListedBot, index: number): TemplateResult =>
    html`<li>
      <button aria-current=${bot === selected} @click=${() => botList.select(bot)}>
        <bdi>${dynamicText(nameOf(bot))}</bdi>
        <span class="caption ${bot.failure ? 'problem' : ''}">${dynamicText(originText(bot, t))}</span>
        ${equalCodeMark({ names, equalCode }, index, t)}
      </button>
    </li>`;
  const list = html`<ul>
    ${repeat(bots, ({ id }) => id, item)}
  </ul>`;
  const write = (): void => botList.write(newBotName(t), botStarter(t));
  const addFiles = msg('Add files', { id: 'arena.add-files', desc: 'Button that picks bots’ files' });
  const addFolder = msg('Add a folder', {
    id: 'arena.add-folder',
    desc: 'Button that picks a class’s folder',
  });
  return html`<section class="box bot-list">
    <h2 tabindex="-1">${msg('Bots', { id: 'arena.bots', desc: 'Heading of the list' })}</h2>
    ${bots.length ? list : nothing}
    <div class="adding">
      <button ?disabled=${isFull} @click=${write}>
        ${msg('Write a bot', { id: 'arena.write', desc: 'Button' })}
      </button>
      ${filesButton(addFiles, '.js,.mjs,.txt,.zip', onFiles, { disabled: isFull })}
      ${folderButton(addFolder, onFiles, { disabled: isFull })} ${readyMade(t, botList, kit)}
    </div>
    ${statusLine('counts', 'muted', statusText(botList, t))} ${starterDownload(t, kit)}
  </section>`;
}

function statusText({ pendingDrops, bots, leftOut }: BotList, { msg }: Translator): string {
  if (pendingDrops)
    return msg('Reading the files …', { id: 'arena.reading', desc: 'Under the list of bots' });
  if (!leftOut.length && !bots.some(({ path }) => path)) return '';
  return msg(str`Bots: ${bots.length}. Files that do not play: ${leftOut.length}.`, {
    id: 'arena.counts',
    desc: 'Under the list of bots',
  });
}

/** Names the bots that have the same code as this one, if any has. */
export function equalCodeMark(
  bots: Parameters<typeof equalCodeNames>[0],
  index: number,
  t: Translator,
): unknown {
  const others = equalCodeNames(bots, index);
  if (!others) return nothing;
  const text = `${columnNames('sprint', t).equalCode} ${others}`;
  return html`<span class="caption equal-code" title=${text}>${dynamicText(text)}</span>`;
}

/** Each file that has become no bot, with the reason. */
export function leftOutView(t: Translator, botList: BotList, onClear: () => void): unknown {
  const { msg } = t;
  const { leftOut } = botList;
  if (!leftOut.length) return nothing;
  const clear = (): void => {
    botList.setLeftOut([]);
    onClear();
  };
  const item = (file: LeftOut): TemplateResult =>
    html`<li>
      <bdi translate="no">${dynamicText(oneLine(file.path))}</bdi>
      <span class="problem">${dynamicText(leftOutText(file, t))}</span>
    </li>`;
  return html`<section class="box left-out">
    <div class="bar">
      <h2 id="left-out">
        ${msg('Files that do not play', { id: 'arena.left-out', desc: 'Heading of a list' })}
      </h2>
      <button @click=${clear}>
        ${msg('Clear this list', { id: 'arena.left-out.clear', desc: 'Button' })}
      </button>
    </div>
    <ul tabindex="0" aria-labelledby="left-out">
      ${guard([leftOut, t], () => leftOut.map(item))}
    </ul>
  </section>`;
}

function readyMade(t: Translator, botList: BotList, { examples }: BotKit): TemplateResult {
  const { msg } = t;
  const names = exampleNames(t);
  const add = (event: Event): void => {
    const { value } = (event.target as Element).previousElementSibling as HTMLSelectElement;
    if (value in names) botList.write(names[value]!, examples[value]!);
    else botList.addBuiltIn(opponentName(+value, t), +value);
  };
  const examplesToChoose = Object.entries(names).map(
    ([file, name]) => html`<option value=${file} ?selected=${file === 'tidy.js'}>${name}</option>`,
  );
  return html`<div class="ready-made">
    <select aria-label=${msg('A ready-made bot', { id: 'arena.ready-made', desc: 'Names a choice' })}>
      <optgroup label=${msg('Examples', { id: 'arena.examples', desc: 'Bots whose code can be read' })}>
        ${examplesToChoose}
      </optgroup>
      <optgroup label=${builtInText(t)}>
        ${LEVELS.map((level) => html`<option value=${level}>${opponentName(level, t)}</option>`)}
      </optgroup>
    </select>
    <button ?disabled=${botList.isFull} @click=${add}>
      ${msg('Add', { id: 'arena.add', desc: 'Button beside the choice of a ready-made bot' })}
    </button>
  </div>`;
}

function builtInText({ msg }: Translator): string {
  return msg('Built in', { id: 'arena.built-in', desc: 'Of the game’s own bot' });
}

function originText({ origin, failure }: ListedBot, t: Translator): string {
  const { msg } = t;
  if (failure) return msg('Has an error', { id: 'arena.flawed', desc: 'Under a bot’s name' });
  if (origin === 'built-in') return builtInText(t);
  if (origin === 'written') return msg('Written here', { id: 'arena.written', desc: 'Under a bot’s name' });
  return origin === 'changed'
    ? msg('From a file, changed here', { id: 'arena.changed', desc: 'Under a bot’s name' })
    : msg('From a file', { id: 'arena.from-file', desc: 'Under a bot’s name' });
}

function leftOutText({ problem }: LeftOut, t: Translator): string {
  const { msg } = t;
  if (problem === 'roster-full') return tooManyBotsText(t);
  if (problem === 'repeated')
    return msg('This pupil’s file is in the list already.', {
      id: 'arena.file.repeated',
      desc: 'After its name',
    });
  const text = botFileProblemText(problem, t);
  if (problem !== 'other-language') return text;
  const command = msg(str`Where the package is installed, this command runs other languages: ${COMMAND}`, {
    id: 'arena.file.command',
    desc: 'After the reason why a file does not play',
  });
  return `${text} ${command}`;
}

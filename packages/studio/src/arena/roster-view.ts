import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { BOT_FILE_LIMIT, ENTRANT_LIMIT } from '@tetris-elements/arena';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { changing } from '@tetris-elements/ui/widgets';
import type { BotKit } from '../library.js';
import { nameOf, type RefusedFile, type Roster, type RosterBot } from './roster.js';

export const LEVELS = Array.from({ length: TOP_OPPONENT }, (_, index) => index + 1);

/** The list of bots, and the ways to add one. */
export function rosterView(
  t: Translator,
  roster: Roster,
  kit: BotKit,
  pickFiles: () => void,
): TemplateResult {
  const { msg } = t;
  const { bots, selected, isFull } = roster;
  const item = (bot: RosterBot): TemplateResult =>
    html`<li>
      <button aria-current=${bot === selected} @click=${() => roster.select(bot)}>
        <bdi>${changing(nameOf(bot))}</bdi>
        <span class="caption ${bot.flaw ? 'problem' : ''}">${changing(kindWords(bot, t))}</span>
      </button>
    </li>`;
  const list = html`<ul>
    ${repeat(bots, ({ id }) => id, item)}
  </ul>`;
  const refusal = (file: RefusedFile): TemplateResult =>
    html`<p class="problem"><bdi>${file.name}</bdi>: ${refusalWords(file, t)}</p>`;
  const write = (): void =>
    roster.write(msg('My bot', { id: 'arena.my-bot', desc: 'Name of a new bot' }), kit.examples['low.js']!);
  return html`<section class="box roster">
    <h2 tabindex="-1">${msg('Bots', { id: 'arena.bots', desc: 'Heading of the list' })}</h2>
    ${bots.length ? list : nothing}
    <div class="adding">
      <button ?disabled=${isFull} @click=${write}>
        ${msg('Write a bot', { id: 'arena.write', desc: 'Button' })}
      </button>
      <button ?disabled=${isFull} @click=${pickFiles}>
        ${msg('Add files', { id: 'arena.add-files', desc: 'Button that picks bots’ files' })}
      </button>
      ${readyMade(t, roster, kit)}
    </div>
    <div role="status">${roster.refused.map(refusal)}</div>
  </section>`;
}

function readyMade(t: Translator, roster: Roster, { examples }: BotKit): TemplateResult {
  const { msg } = t;
  const names = {
    'low.js': msg('Low', {
      id: 'arena.example.low',
      desc: 'Name of an example bot that puts each piece low',
    }),
    'tidy.js': msg('Tidy', { id: 'arena.example.tidy', desc: 'Name of an example bot that avoids holes' }),
    'fours.js': msg('Fours', {
      id: 'arena.example.fours',
      desc: 'Name of an example bot that clears four rows at once',
    }),
  };
  const add = (event: Event): void => {
    const { value } = (event.target as Element).previousElementSibling as HTMLSelectElement;
    if (value in names) roster.write(names[value as keyof typeof names], examples[value]!);
    else roster.addBuiltIn(opponentName(+value, t), +value);
  };
  const examplesToChoose = Object.entries(names).map(
    ([file, name]) => html`<option value=${file} ?selected=${file === 'tidy.js'}>${name}</option>`,
  );
  return html`<div class="ready-made">
    <select aria-label=${msg('A ready-made bot', { id: 'arena.ready-made', desc: 'Names a choice' })}>
      <optgroup label=${msg('Examples', { id: 'arena.examples', desc: 'Bots whose code can be read' })}>
        ${examplesToChoose}
      </optgroup>
      <optgroup label=${builtInWord(t)}>
        ${LEVELS.map((level) => html`<option value=${level}>${opponentName(level, t)}</option>`)}
      </optgroup>
    </select>
    <button ?disabled=${roster.isFull} @click=${add}>
      ${msg('Add', { id: 'arena.add', desc: 'Button beside the choice of a ready-made bot' })}
    </button>
  </div>`;
}

function builtInWord({ msg }: Translator): string {
  return msg('Built in', { id: 'arena.built-in', desc: 'Of the game’s own bot' });
}

function kindWords({ origin, flaw }: RosterBot, t: Translator): string {
  const { msg } = t;
  if (flaw) return msg('Has an error', { id: 'arena.flawed', desc: 'Under a bot’s name' });
  if (origin === 'built-in') return builtInWord(t);
  return origin === 'file'
    ? msg('From a file', { id: 'arena.from-file', desc: 'Under a bot’s name' })
    : msg('Written here', { id: 'arena.written', desc: 'Under a bot’s name' });
}

function refusalWords({ problem }: RefusedFile, { msg }: Translator): string {
  return {
    'not-javascript': msg(
      'Only .js and .mjs files run here. For other languages there is the command: npx tetris-elements arena',
      { id: 'arena.file.not-javascript', desc: 'Leave the command as it is' },
    ),
    'too-large': msg(str`The file is larger than ${BOT_FILE_LIMIT / 1e6} MB.`, {
      id: 'arena.file.too-large',
      desc: 'After its name',
    }),
    empty: msg('The file is empty.', { id: 'arena.file.empty', desc: 'After its name' }),
    unreadable: msg('The file cannot be read.', { id: 'arena.file.unreadable', desc: 'After its name' }),
    'too-many': msg(str`A contest takes at most ${ENTRANT_LIMIT} bots.`, {
      id: 'arena.too-many',
      desc: 'Error',
    }),
  }[problem];
}

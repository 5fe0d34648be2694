import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { failureText } from '@tetris-elements/tetris-ui/bot-failures';
import { oneLine } from '@tetris-elements/store/files';
import { str, type Translator } from '@tetris-elements/i18n';
import '@tetris-elements/lab';
import { LIMITS } from '@tetris-elements/lab/arena';
import type { Presentation } from '@tetris-elements/ui/page';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { textField } from '../fields.js';
import type { ArenaModel } from './arena-model.js';
import { NAME_LIMIT, type ListedBot } from './bot-list.js';
import { labSupervisor } from './lab-supervisor.js';
import { nameOf } from './records.js';
import { statusLine } from './status-line.js';

const ROBOT_ICON = 'M5 9h14v11H5zM12 9V5M12 4v.1M9 13v1M15 13v1M10 17h4M2 13v3M22 13v3';

interface BotActions {
  test(): void;
  playAgainst(): void;
  download(): void;
  remove(): void;
}

/** The bot that is selected: its code, and what can be done with it. */
export function botView(
  context: Presentation,
  model: ArenaModel,
  bot: ListedBot,
  actions: BotActions,
): TemplateResult {
  const { t } = context;
  const { msg } = t;
  const { botList } = model;
  const isEditable = hasLab(bot);
  const name = textField({
    name: 'name',
    label: msg('Name', { id: 'arena.name', desc: 'Of a bot' }),
    value: bot.name,
    limit: NAME_LIMIT,
    change: (text) => botList.change(bot, { name: text }),
  });
  const lab = html`<tetris-lab
    .context=${context}
    .supervisor=${labSupervisor(model, bot)}
    .code=${bot.source}
    @tetris-code=${({ detail }: HTMLElementEventMap['tetris-code']) => botList.change(bot, { source: detail.code })}
  ></tetris-lab>`;
  const code = isEditable ? keyed(bot.id, lab) : html`<p class="muted">${noCodeText(bot, t)}</p>`;
  return html`<section class="box bot">
    <div class="row">
      ${isEditable ? name : html`<h3 class="field"><bdi>${nameOf(bot)}</bdi></h3>`}
      ${buttons(t, model, bot, actions)}
    </div>
    ${bot.path ? html`<p class="caption" translate="no"><bdi>${dynamicText(oneLine(bot.path))}</bdi></p>` : nothing}
    ${code} ${statusLine('failure', 'problem', problemText(bot, botList.written.isUnsaved(bot.id), t))}
  </section>`;
}

/** A longer source comes from a compiler, and would make typing slow. */
function hasLab({ level, source }: ListedBot): boolean {
  return !level && source.length <= LIMITS.code;
}

function buttons(
  { msg }: Translator,
  { run }: ArenaModel,
  bot: ListedBot,
  actions: BotActions,
): TemplateResult {
  const names = {
    test:
      run?.kind === 'test'
        ? msg('Playing …', { id: 'arena.trying', desc: 'The button Try it, while the bot plays' })
        : msg('Try it', { id: 'arena.try', desc: 'Button: a bot plays one round' }),
    playAgainst: msg('Play against it', { id: 'arena.challenge', desc: 'Button' }),
    download: msg('Download', { id: 'arena.download', desc: 'Button: a bot as a file' }),
    remove: msg('Remove', { id: 'arena.remove', desc: 'Button: a bot leaves the list' }),
  };
  const test = html`<button class="primary" ?disabled=${run?.kind === 'contest'} @click=${actions.test}>
    ${icon(ICONS.play)} ${dynamicText(names.test)}
  </button>`;
  return html`<div class="actions">
    ${hasLab(bot) ? nothing : test}
    <button ?disabled=${run?.kind === 'contest'} @click=${actions.playAgainst}>${names.playAgainst}</button>
    ${bot.level ? nothing : html`<button @click=${actions.download}>${names.download}</button>`}
    <button @click=${actions.remove}>${names.remove}</button>
  </div>`;
}

function noCodeText({ level }: ListedBot, { msg }: Translator): string {
  return level
    ? msg('The game’s own bot. In a contest it moves at the same pace as all others.', {
        id: 'arena.built-in.text',
        desc: 'In place of code',
      })
    : msg(str`Code of more than ${LIMITS.code} characters is not shown here, but it plays.`, {
        id: 'arena.too-long',
        desc: 'In place of code',
      });
}

/** The lab explains an error in its code when that is run. */
function problemText(bot: ListedBot, isUnsaved: boolean, t: Translator): string {
  const unsaved = t.msg('This browser cannot keep the bot. Download it before you leave.', {
    id: 'arena.unkept',
    desc: 'Storage is denied or full',
  });
  const failure = hasLab(bot) ? undefined : bot.failure;
  return [failure && failureText(failure, t), isUnsaved && unsaved].filter(Boolean).join(' ');
}

/** Is shown while there is no bot. */
export function emptyState({ msg }: Translator): TemplateResult {
  const text = msg(
    'A first bot is a short function in JavaScript. Each runs in a sandbox, without this page’s storage and without the network, and has a time limit for each move.',
    { id: 'arena.invite.text', desc: 'Under the heading' },
  );
  return html`<section class="box empty-state">
    <span class="icon-box">${icon(ROBOT_ICON)}</span>
    <h3>${msg('Write a bot, or drop your class’s files here', { id: 'arena.invite', desc: 'Heading' })}</h3>
    <p>${text}</p>
    <p class="muted">
      ${msg('Zip files and folders work too, such as the one with all submissions from Moodle.', { id: 'arena.invite.zips', desc: 'Under the heading' })}
    </p>
  </section>`;
}

// What the Results tab shows beside the table for tasks that are answered with a text.
import { html, nothing } from 'lit';
import { isAnswerTask } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import type { ClassBots } from '../arena/bot-list.js';
import { titleOf } from '../lessons/names.js';
import { uncheckedTexts } from './answer-messages.js';
import { pupilName, taskName } from './messages.js';
import type { Report } from './report.js';

/** Names the answers that are skipped because they have crashed the tab. */
export function crashList({ lesson, rows }: Report, t: Translator): unknown {
  const names = rows.flatMap((row) =>
    row.results.flatMap(({ cause }, index) =>
      cause === 'crashed' ? `${pupilName(row, t)} – ${taskName(lesson, index, t)}` : [],
    ),
  );
  if (!names.length) return nothing;
  return html`<section class="box stack left-out" role="alert">
    <ul class="stack">
      ${names.map((name) => html`<li><bdi>${name}</bdi> ${uncheckedTexts(t).crashed}</li>`)}
    </ul>
  </section>`;
}

/** A button for each bot task that a pupil has answered. */
export function botTaskList(
  { lesson, rows }: Report,
  t: Translator,
  isBusy: boolean,
  send: (bots: ClassBots) => void,
): unknown {
  const { msg } = t;
  const items = lesson.tasks.flatMap((task, index) => {
    if (!isAnswerTask(task) || task.kind !== 'bot') return [];
    const bots = rows.flatMap((row) => {
      const { answer, cause } = row.results[index]!;
      return answer === undefined || cause === 'crashed' ? [] : { name: pupilName(row, t), source: answer };
    });
    if (!bots.length) return [];
    const count = bots.length;
    const label =
      count === 1
        ? msg(str`Send ${count} bot to the arena`, { id: 'studio.results.send.one', desc: 'Button' })
        : msg(str`Send ${count} bots to the arena`, { id: 'studio.results.send.other', desc: 'Button' });
    return html`<li class="bar">
      <span id="bot-task-${index}">${taskName(lesson, index, t)}</span>
      <button
        aria-describedby="bot-task-${index}"
        ?disabled=${isBusy}
        @click=${() => send({ lesson: titleOf(lesson), bots })}
      >
        ${label}
      </button>
    </li>`;
  });
  if (!items.length) return nothing;
  const help = msg(
    'Each pupil’s best bot enters under their name. They replace the bots that you have sent from this lesson before.',
    { id: 'studio.results.bots.help', desc: 'Above the buttons that send bots to the arena' },
  );
  return html`<section class="box stack bot-tasks" aria-labelledby="bots">
    <div>
      <h3 id="bots">${msg('The class’s bots', { id: 'studio.results.bots', desc: 'Heading' })}</h3>
      <p class="caption">${help}</p>
    </div>
    <ul class="stack">
      ${items}
    </ul>
  </section>`;
}

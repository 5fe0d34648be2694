// The parts of the Projector tab's template that have no state.
import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { dynamicText, filesButton, folderButton, icon, ICONS } from '@tetris-elements/ui/widgets';
import type { Entry } from './entry.js';

const SCREEN_ICON = 'M2 4h20M4 4v12h16V4M12 16v2M8 21l4-3 4 3M10.5 7.5v5l4-2.5z';

export function introduction({ msg }: Translator): TemplateResult {
  const heading = msg('Show a contest to the class', { id: 'studio.projector.heading', desc: 'Heading' });
  const text = msg(
    'This tab gives no result away. The show fills the screen: Space goes on, and H lists the other keys.',
    {
      id: 'studio.projector.introduction',
      desc: 'Under the heading; Space and H are keys',
    },
  );
  return html`<h2 tabindex="-1">${heading}</h2>
    <p class="muted">${text}</p>`;
}

export function emptyState(t: Translator, add: (files: File[]) => void): TemplateResult {
  const { msg } = t;
  const ways = [
    msg('Let bots compete on the Arena tab. Their contest appears here.', {
      id: 'studio.projector.empty.arena',
      desc: 'Arena is the tab studio.tab.arena',
    }),
    msg('Drop the hand-ins of a lesson with a tournament here: files, folders, or a zip such as Moodle’s.', {
      id: 'studio.projector.empty.hand-ins',
      desc: 'A way to get a show',
    }),
    msg('Drop a folder of results that the command has written, such as “arena-1”, or a saved arena.', {
      id: 'studio.projector.empty.folder',
      desc: 'A way to get a show; leave arena-1 as it is',
    }),
  ];
  return html`<div class="box empty-state">
    <span class="icon-box">${icon(SCREEN_ICON)}</span>
    <h3>${msg('Nothing to show yet', { id: 'studio.projector.empty', desc: 'Heading' })}</h3>
    <ul>
      ${ways.map((way) => html`<li>${way}</li>`)}
    </ul>
    ${addButtons(t, add, 'primary')}
  </div>`;
}

export function addButtons({ msg }: Translator, add: (files: File[]) => void, className?: string): unknown {
  const files = msg('Add files', { id: 'studio.projector.add', desc: 'Button that picks files' });
  const folder = msg('Add a folder', { id: 'studio.results.add-folder', desc: 'Button that picks a folder' });
  return html`<div class="actions">
    ${filesButton(files, '.json,.zip,application/json', add, { class: className })}
    ${folderButton(folder, add)}
  </div>`;
}

/** The button stays focusable while it cannot start, so it keeps the focus while files are read. */
export function entryView(entry: Entry, start: (entry: Entry) => void, { msg }: Translator): TemplateResult {
  const { id, title, facts, notes, makeShow, remove } = entry;
  const removeButton = html`<button aria-describedby="title-${id} facts-${id}" @click=${remove}>
    ${msg('Remove', { id: 'studio.projector.remove', desc: 'Button; takes a contest off the list' })}
  </button>`;
  return html`<li class="box entry" data-id=${id}>
    <span class="icon-box">${icon(SCREEN_ICON)}</span>
    <div class="title">
      <h3 id="title-${id}">${dynamicText(title)}</h3>
      <p id="facts-${id}" class="muted">${dynamicText(facts.join(' · '))}</p>
      <div id="notes-${id}">${notes.map((note) => html`<p class="note">${dynamicText(note)}</p>`)}</div>
    </div>
    <div class="actions">
      ${remove ? removeButton : nothing}
      <button
        class="primary"
        aria-describedby="title-${id} facts-${id} notes-${id}"
        aria-disabled=${!makeShow}
        @click=${() => start(entry)}
      >
        ${icon(ICONS.play)} ${msg('Start the show', { id: 'studio.projector.start', desc: 'Button' })}
      </button>
    </div>
  </li>`;
}

// A host's own script, with older versions of our libraries and the page-wide runtime of @lit/localize.
import { configureLocalization, msg } from '@lit/localize';
import Dexie from 'dexie-3';
import { html, LitElement } from 'lit-2';

const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: ['nl'],
  // The second id is also one of the game's.
  loadLocale: async () => ({ templates: { add: 'Notitie toevoegen', 'saves.save': 'Opslaan' } }),
});

const database = new Dexie('host');
database.version(1).stores({ notes: '++id' });

class HostNotes extends LitElement {
  count = 0;

  async add() {
    await database.notes.add({});
    this.count = await database.notes.count();
    this.requestUpdate();
  }

  async translateToDutch() {
    await setLocale('nl');
    this.requestUpdate();
  }

  render() {
    return html`<button @click=${this.add}>${msg('Add a note', { id: 'add' })}</button>
      <button @click=${this.translateToDutch}>Nederlands</button>
      <p>Notes: ${this.count}</p>`;
  }
}

customElements.define('host-notes', HostNotes);

import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Translator } from '@tetris-elements/i18n';
import { define } from '@tetris-elements/ui/page';
import { storeProblemTexts } from '@tetris-elements/ui/stored';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { checkBoxStyles } from '../check-box.styles.js';
import { ModelController } from '../observable.js';
import { StudioElement } from '../studio-element.js';
import type { ClassStore } from './class-store.js';
import { storageSwitchStyles } from './storage-switch.styles.js';

/**
 * The check box “Keep on this computer”, and a sentence on how long a class's data stays.
 *
 * @internal
 */
export class StorageSwitch extends StudioElement {
  static override styles = [checkBoxStyles, storageSwitchStyles];

  @property({ attribute: false }) store!: ClassStore;

  constructor() {
    super();
    new ModelController(this, () => [this.store]);
  }

  protected override render(): TemplateResult {
    const { store, t } = this;
    const change = ({ target }: Event): void => void store.setPermanent((target as HTMLInputElement).checked);
    return html`<label class="check">
        <input
          type="checkbox"
          aria-describedby="keep-note"
          .checked=${live(store.isPermanent)}
          @change=${change}
        />
        ${t.msg('Keep on this computer', { id: 'studio.keep', desc: 'Check box; keeps a class’s data' })}
      </label>
      <p id="keep-note" aria-live="polite" class=${store.problem ? 'problem' : 'muted'}>
        ${dynamicText(noteText(store, t))}
      </p>`;
  }
}

function noteText({ isPermanent, problem }: ClassStore, t: Translator): string {
  const { msg } = t;
  if (problem) {
    const insecure = msg('The studio stores a class’s data only if it is opened as a file or over HTTPS.', {
      id: 'studio.keep.insecure',
      desc: 'Why storing failed',
    });
    const advice = msg('Save a file before you reload or close this tab.', {
      id: 'studio.keep.failed',
      desc: 'Follows the reason why storing failed',
    });
    return `${{ ...storeProblemTexts(t), insecure }[problem]} ${advice}`;
  }
  return isPermanent
    ? msg('Anyone who opens the studio in this browser can see the class’s data.', {
        id: 'studio.keep.on',
        desc: 'Under the check box studio.keep, while it is ticked',
      })
    : msg('The class’s data survives a reload, and is gone once you close this tab.', {
        id: 'studio.keep.off',
        desc: 'Under the check box studio.keep, while it is not ticked',
      });
}

define('tetris-studio-storage-switch', StorageSwitch);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-storage-switch': StorageSwitch;
  }
}

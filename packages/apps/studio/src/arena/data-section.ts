import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { download, oneLine } from '@tetris-elements/store/files';
import type { DialogController } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { fileButton, icon, ICONS } from '@tetris-elements/ui/widgets';
import { ModelController } from '../observable.js';
import '../storage/storage-switch.js';
import { StudioElement } from '../studio-element.js';
import { arenaFileProblemText, readArenaFile, tooLargeText, writeArenaFile } from './arena-file.js';
import type { ArenaModel } from './arena-model.js';
import { askFirst, clearQuestion, replaceQuestion } from './dialogs.js';
import { sectionStyles } from './section.styles.js';
import { statusLine } from './status-line.js';

/**
 * How long the class's bots and contests are stored, and the file that holds them all. It fires `clear`.
 *
 * @internal
 */
export class DataSection extends StudioElement {
  static override styles = sectionStyles;

  @property({ attribute: false }) model!: ArenaModel;
  @property({ attribute: false }) dialogs!: DialogController;

  /** Why the last file could not be opened or saved. */
  @state() private problem?: ((t: Translator) => string) | undefined;

  constructor() {
    super();
    new ModelController(this, () => [this.model]);
  }

  async open(file: File): Promise<void> {
    const { model } = this;
    const read = await readArenaFile(file);
    if (typeof read === 'string')
      return this.showProblem((t) => `${oneLine(file.name)}: ${arenaFileProblemText(read, t)}`);
    this.problem = undefined;
    const add = (): void => model.addFile(read);
    const replaced = read.contests.flatMap(({ settings }) => model.contests.of(settings.discipline) ?? []);
    if (replaced.length) askFirst(this.dialogs, (answer) => replaceQuestion(this.t, replaced, answer), add);
    else add();
  }

  protected override render(): TemplateResult {
    const { context, t } = this;
    const { msg } = t;
    const { store, botList, contests } = this.model;
    const hasContests = contests.all.length > 0;
    const open = msg('Open a saved arena…', { id: 'arena.open', desc: 'Button that picks a file' });
    return html`<section class="box">
      <div class="bar">
        <tetris-studio-storage-switch .context=${context} .store=${store}></tetris-studio-storage-switch>
        <div class="actions">
          <button ?disabled=${!hasContests && !botList.bots.length} @click=${this.save}>
            ${icon(ICONS.export)}
            ${msg('Save as a file', { id: 'arena.save', desc: 'Button: bots and contests' })}
          </button>
          ${fileButton(open, '.json', (file) => void this.open(file))}
          <button ?disabled=${!hasContests && !botList.hasClassData} @click=${this.clear}>
            ${msg('Remove the class’s data', { id: 'arena.clear', desc: 'Button' })}
          </button>
        </div>
      </div>
      ${statusLine('file-problem', 'problem', this.problem?.(t) ?? '')}
    </section>`;
  }

  private save(): void {
    const { botList, contests } = this.model;
    const file = writeArenaFile({ bots: botList.bots, leftOut: botList.leftOut, contests: contests.all });
    if (!file) return void this.showProblem(tooLargeText);
    this.problem = undefined;
    // Swedish writes a date as year, month and day.
    download(`arena-${new Date().toLocaleDateString('sv')}.json`, file);
  }

  private clear(): void {
    const clear = (): void => {
      this.model.clearClassData();
      this.emit('clear');
    };
    askFirst(this.dialogs, (answer) => clearQuestion(this.t, answer), clear);
  }

  /** A file can be dropped while this section is out of view. The focus scrolls the message into view. */
  private async showProblem(problem: (t: Translator) => string): Promise<void> {
    this.problem = problem;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('#file-problem')!.focus();
  }
}

define('tetris-studio-arena-data', DataSection);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-arena-data': DataSection;
  }
}

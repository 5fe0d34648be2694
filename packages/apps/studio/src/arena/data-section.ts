import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { download, oneLine } from '@tetris-elements/store/files';
import type { Translator } from '@tetris-elements/i18n';
import { fileButton, icon, ICONS } from '@tetris-elements/ui/widgets';
import { keepSwitch, type ClassData } from '../storage/index.js';
import { arenaFileProblemText, readArenaFile, tooLargeToSave, writeArenaFile } from './arena-file.js';
import type { ContestSection } from './contest-section.js';
import type { Contests } from './contests.js';
import { clearQuestion, replaceQuestion, type Ask } from './dialogs.js';
import type { Roster } from './roster.js';
import { statusLine } from './status-line.js';

export interface DataParts {
  readonly data: ClassData;
  readonly roster: Roster;
  readonly contests: Contests;
  readonly contestSection: ContestSection;
  readonly ask: Ask;
  focusOn(selector: string): Promise<void>;
}

/** How long the class's bots and contests stay, and the file that holds them all. */
export class DataSection {
  /** Why the last file could not be opened or saved. */
  private problem?: ((t: Translator) => string) | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly parts: DataParts,
  ) {}

  /** The file's bots join those that are here. Its contests replace those of their disciplines. */
  async open(file: File): Promise<void> {
    const { roster, contests, contestSection, ask } = this.parts;
    const read = await readArenaFile(file);
    if (typeof read === 'string')
      return this.tell((t) => `${oneLine(file.name)}: ${arenaFileProblemText(read, t)}`);
    this.tell(undefined);
    const open = (): void => {
      roster.addSaved(read.bots, read.leftOut);
      if (read.contests.length) contestSection.stop();
      for (const contest of read.contests) contestSection.show(contests.add(contest).settings);
    };
    const replaced = read.contests.flatMap(({ settings }) => contests.of(settings.discipline) ?? []);
    if (replaced.length) ask((t, answer) => replaceQuestion(t, replaced, answer), open);
    else open();
  }

  render(t: Translator): TemplateResult {
    const { msg } = t;
    const { data, roster, contests, ask } = this.parts;
    const hasContests = contests.all.length > 0;
    const open = msg('Open a saved arena…', { id: 'arena.open', desc: 'Button that picks a file' });
    const clear = (): void => ask(clearQuestion, () => this.clear());
    return html`<section class="box data">
      <div class="bar">
        ${keepSwitch(t, data)}
        <div class="actions">
          <button ?disabled=${!hasContests && !roster.bots.length} @click=${() => this.save()}>
            ${icon(ICONS.export)}
            ${msg('Save as a file', { id: 'arena.save', desc: 'Button: bots and contests' })}
          </button>
          ${fileButton(open, '.json', (file) => void this.open(file))}
          <button ?disabled=${!hasContests && !roster.hasClassData} @click=${clear}>
            ${msg('Remove the class’s data', { id: 'arena.clear', desc: 'Button' })}
          </button>
        </div>
      </div>
      ${statusLine('file-problem', 'problem', this.problem?.(t) ?? '')}
    </section>`;
  }

  private save(): void {
    const { roster, contests } = this.parts;
    const file = writeArenaFile({ bots: roster.bots, leftOut: roster.leftOut, contests: contests.all });
    this.tell(file ? undefined : tooLargeToSave);
    // Swedish writes a date as year, month and day.
    if (file) download(`arena-${new Date().toLocaleDateString('sv')}.json`, file);
  }

  private clear(): void {
    const { data, roster, contests, contestSection, focusOn } = this.parts;
    contestSection.stop();
    void data.clear();
    contests.clear();
    roster.clear();
    void focusOn('.roster h2');
  }

  /** A file can be dropped while this section is out of view. The focus brings the message into it. */
  private tell(problem: DataSection['problem']): void {
    this.problem = problem;
    this.host.requestUpdate();
    if (problem) void this.parts.focusOn('#file-problem');
  }
}

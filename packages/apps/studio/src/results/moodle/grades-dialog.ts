import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { download, oneLine } from '@tetris-elements/store/files';
import { plainCsv } from '@tetris-elements/store/spreadsheet';
import { str } from '@tetris-elements/i18n';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, filesButton, icon, ICONS } from '@tetris-elements/ui/widgets';
import { dialogHostStyles } from '../../base.styles.js';
import { fileNameOf, titleOf } from '../../lessons/names.js';
import { savedText } from '../../messages.js';
import { StudioElement } from '../../studio-element.js';
import type { Report } from '../report.js';
import { pupilName, distinctionText } from '../messages.js';
import { readClassList, type ClassList, type ListProblem } from './class-list.js';
import { gradesDialogStyles } from './grades-dialog.styles.js';
import { gradeFor, gradeLines, matchPupils, type Match, type Matching } from './grades.js';
import {
  gradeWarningTexts,
  gradesTitle,
  listProblemText,
  listKinds,
  noMatchTexts,
  uploadText,
} from './messages.js';

/**
 * The dialog that turns one of Moodle's lists of a class into a file of grades. It stores nothing.
 *
 * @fires close
 * @internal
 */
export class GradesDialog extends StudioElement {
  static override styles = [dialogHostStyles, gradesDialogStyles];

  @property({ attribute: false }) report!: Report;
  @property({ attribute: false }) file?: File;

  @state() private list?: ClassList | ListProblem;
  /** The grades with warnings that the teacher wants to give. */
  @state() private confirmed: readonly Match[] = [];
  @state() private saved?: string;

  private matching?: Matching;

  protected override willUpdate(changes: PropertyValues): void {
    const { file, list, report } = this;
    if (changes.has('file') && file) void this.read(file);
    if (!changes.has('list') && !changes.has('report')) return;
    this.matching = typeof list === 'object' ? matchPupils(report, list) : undefined;
    this.confirmed = [];
    this.saved = undefined;
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const ungraded = t.msg(
      'No task of this lesson is graded. Give a tournament a minimum score, or add a puzzle.',
      {
        id: 'studio.grades.ungraded',
        desc: 'Why there are no grades',
      },
    );
    const content = this.report.rows[0]!.grade.total ? this.renderSteps() : html`<p>${ungraded}</p>`;
    return plainDialog(t, { heading: gradesTitle(t), content, close: () => this.emit('close') });
  }

  private renderSteps(): TemplateResult {
    const { list, matching, saved, report, t } = this;
    const given = matching?.matches.filter(
      (match) => !match.warnings.length || this.confirmed.includes(match),
    );
    const pick = list
      ? t.msg('Choose another list', { id: 'studio.grades.pick-again', desc: 'Button that picks a file' })
      : t.msg('Choose Moodle’s list', { id: 'studio.grades.pick', desc: 'Button that picks a file' });
    const summary = t.msg(str`Grades in the file: ${given?.length ?? 0} of ${report.rows.length}.`, {
      id: 'studio.grades.count',
      desc: 'The second number is that of the table’s rows',
    });
    const why = t.msg(
      'Moodle does not find pupils by their names, so the studio needs its list of the class.',
      {
        id: 'studio.grades.why',
        desc: 'Begins the dialog',
      },
    );
    const isRefused = typeof list === 'string';
    const progress = saved ? savedText(saved, t) : summary;
    const status = isRefused ? listProblemText(list, t) : list ? progress : why;
    const kinds = listKinds(t).map(
      ([name, how]) =>
        html`<section class="stack">
          <h3>${name}</h3>
          <p>${how}</p>
        </section>`,
    );
    const upload = typeof list === 'object' ? html`<p>${uploadText(list, t)}</p>` : kinds;
    return html`<div class="steps stack">
      <p role="status" class=${isRefused ? 'problem' : nothing}>${dynamicText(status)}</p>
      ${upload}
      <div class="actions">
        ${given ? this.renderDownloadButton(given) : nothing}
        ${filesButton(pick, '.csv,.txt', ([file]) => (this.file = file), given ? {} : { class: 'primary' })}
      </div>
      ${matching ? this.renderPupils(matching) : nothing}
    </div>`;
  }

  private renderDownloadButton(given: readonly Match[]): TemplateResult {
    const { lesson } = this.report;
    const save = (): void => {
      this.saved = fileNameOf(lesson, '-moodle.csv');
      download(this.saved, plainCsv(gradeLines(given, this.list as ClassList, oneLine(titleOf(lesson)))));
    };
    return html`<button class="primary" ?disabled=${!given.length} @click=${save}>
      ${icon(ICONS.export)} ${this.t.msg('Download grades', { id: 'studio.grades.download', desc: 'Button' })}
    </button>`;
  }

  /** Those who need the teacher's attention come first. */
  private renderPupils({ matches, unmatched, missing }: Matching): unknown {
    const { t } = this;
    const { msg } = t;
    const line = (name: string, note: string, grade?: number): TemplateResult =>
      html`<span class="who"><bdi>${name}</bdi> <span class="caption">${note}</span></span>
        ${grade === undefined ? nothing : html`<b class="grade">${t.number(grade)}</b>`}`;
    const plain = (...parts: Parameters<typeof line>): unknown =>
      html`<div class="line">${line(...parts)}</div>`;
    const withWarnings = (match: Match): TemplateResult => {
      const { row, listed, grade, warnings } = match;
      const texts = gradeWarningTexts(row, t);
      const toggle = ({ target }: Event): void => {
        const others = this.confirmed.filter((other) => other !== match);
        this.confirmed = (target as HTMLInputElement).checked ? [...others, match] : others;
        this.saved = undefined;
      };
      return html`<label class="line">
        <input type="checkbox" .checked=${live(this.confirmed.includes(match))} @change=${toggle} />
        ${line(pupilName(row, t), [listed.id, ...warnings.map((warning) => texts[warning])].join(' · '), grade)}
      </label>`;
    };
    const groups: [heading: string, lines: unknown[]][] = [
      [
        msg('Not matched, so grade these by hand', {
          id: 'studio.grades.unmatched',
          desc: 'Heading of a list of pupils',
        }),
        unmatched.map(({ row, reason }) =>
          plain(
            pupilName(row, t),
            [distinctionText(row, t) ?? [], noMatchTexts(t)[reason]].flat().join(' · '),
            gradeFor(row, this.list as ClassList),
          ),
        ),
      ],
      [
        msg('In the file only if you tick them', {
          id: 'studio.grades.doubtful',
          desc: 'Heading of a list of pupils',
        }),
        matches.filter(({ warnings }) => warnings.length).map(withWarnings),
      ],
      [
        msg('On the list, with no row in the table', {
          id: 'studio.grades.missing',
          desc: 'Heading of a list of pupils',
        }),
        missing.map(({ name, id }) => plain(name, id)),
      ],
      [
        msg('In the file', { id: 'studio.grades.given', desc: 'Heading of a list of pupils' }),
        matches.flatMap(({ row, listed, grade, warnings }) =>
          warnings.length ? [] : plain(pupilName(row, t), listed.id, grade),
        ),
      ],
    ];
    return groups.map(([heading, lines]) =>
      lines.length
        ? html`<section class="stack">
            <h3>${heading}</h3>
            <ul>
              ${lines.map((each) => html`<li>${each}</li>`)}
            </ul>
          </section>`
        : nothing,
    );
  }

  private async read(file: File): Promise<void> {
    const list = await readClassList(file);
    if (file === this.file) this.list = list;
  }
}

define('tetris-studio-grades', GradesDialog);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-grades': GradesDialog;
  }
}

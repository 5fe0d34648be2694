import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LESSON_FILE_LIMIT, type Lesson } from '@tetris-elements/formats';
import { ownName, str, Translator } from '@tetris-elements/i18n';
import { download } from '@tetris-elements/store/files';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { textField } from '../fields.js';
import { fieldStyles } from '../fields.styles.js';
import { hasTeacherParts, passMarkIn, toLesson, type EditedLesson } from '../lessons/edited-lesson.js';
import { fileNameOf, titleOf } from '../lessons/names.js';
import { libraryIn, type Library } from '../library.js';
import { checkingText, savedText, type Message } from '../messages.js';
import { StudioElement } from '../studio-element.js';
import { handoutFormats, type Format } from './formats.js';
import { handoutStyles } from './handout.styles.js';
import { pupilsFile, teachersFile, type JsonFile } from './lesson-files.js';
import { lessonScript, singlePage } from './lesson-page.js';
import {
  copiedText,
  noScriptText,
  notCopiedText,
  passMarkText,
  pupilsFileText,
  sheetText,
  teachersCopyText,
  tooLargeText,
} from './messages.js';
import { scriptFor, scriptNameFor } from './page-script.js';
import { sheetOf } from './paper-task.js';
import { scormPackage } from './scorm-package.js';
import { lessonTags } from './tags.js';
import { printWorksheet } from './worksheet.js';

/** The languages that the handed-out script has built in. */
const PUPILS_LANGUAGES = ['de', 'en'];

/**
 * The Hand out tab, which turns the lesson into something for pupils.
 *
 * @internal
 * @fires {CustomEvent<string>} pass-mark - The teacher has typed in the field for the pass mark.
 */
export class StudioHandout extends StudioElement {
  static override styles = [fieldStyles, handoutStyles];

  @property({ attribute: false }) edited!: EditedLesson;

  @state() private chosenLanguage?: string;
  /** The result of the last action. It is shown beside its button until the lesson changes. */
  @state() private status?: { format: Format; lesson: Lesson; message: Message; isProblem: boolean };

  @query('textarea') private readonly tagsField!: HTMLTextAreaElement;

  get lesson(): Lesson {
    return toLesson(this.edited);
  }

  private get formats(): ReturnType<typeof handoutFormats> {
    return handoutFormats(this.t, scriptNameFor(this.lesson));
  }

  /** The pupils' language is the teacher's, until another is chosen. */
  private get pupils(): Translator {
    return new Translator(this.chosenLanguage ?? this.t.lang);
  }

  protected override render(): TemplateResult {
    const { msg } = this.t;
    const count = this.lesson.tasks.length;
    const none = msg('There is nothing to hand out yet. Write a task first.', {
      id: 'studio.handout.none',
      desc: 'The lesson has no tasks',
    });
    const ready =
      count === 1
        ? msg(str`${count} task. Choose how it reaches your pupils.`, {
            id: 'studio.handout.ready.one',
            desc: 'Above the ways to hand out',
          })
        : msg(str`${count} tasks. Choose how they reach your pupils.`, {
            id: 'studio.handout.ready.other',
            desc: 'Above the ways to hand out',
          });
    return html`<div class="bar">
        <div>
          <h2>${titleOf(this.lesson)}</h2>
          <p class=${count ? 'muted' : 'problem'}>${count ? ready : none}</p>
        </div>
        ${this.renderLanguageChoice()}
      </div>
      <div class="formats">
        ${(Object.keys(this.formats) as Format[]).map((format) => this.renderCard(format))}
      </div>`;
  }

  private renderLanguageChoice(): TemplateResult {
    const { lang } = this.pupils;
    const choose = ({ target }: Event): void => {
      this.chosenLanguage = (target as HTMLSelectElement).value;
      this.status = undefined;
    };
    const label = this.t.msg('Pupils’ language', {
      id: 'studio.handout.language',
      desc: 'Of the buttons and goals in what is handed out',
    });
    return html`<div class="actions choice">
      <label for="language">${label}</label>
      <select id="language" @change=${choose}>
        ${PUPILS_LANGUAGES.map(
          (code) =>
            html`<option value=${code} lang=${code} .selected=${code === lang}>${ownName(code)}</option>`,
        )}
      </select>
    </div>`;
  }

  private renderCard(format: Format): TemplateResult {
    const { t } = this;
    const { name, use, text, limitation, action, iconPath } = this.formats[format];
    const status =
      this.status?.format === format && this.status.lesson === this.lesson ? this.status : undefined;
    const statusText = dynamicText(status?.message(t) ?? '');
    return html`<section class="box format ${format}" aria-labelledby=${format}>
      <header>
        <span class="icon-box">${icon(iconPath)}</span>
        <div>
          <h3 id=${format}>${name}</h3>
          <p class="caption">${use}</p>
        </div>
      </header>
      <p>${text}</p>
      ${limitation ? html`<p class="caption">${limitation}</p>` : nothing}
      ${format === 'file' && hasTeacherParts(this.edited) ? html`<p class="problem warning">${teachersCopyText(t)}</p>` : nothing}
      ${format === 'scorm' ? this.renderPassMark() : nothing}
      ${format === 'tags' ? this.renderTags() : nothing}
      <div class="actions">
        <button
          class=${format === 'page' ? 'primary' : ''}
          ?disabled=${!this.isEnabled(format)}
          @click=${() => this.handOut(format)}
        >
          ${format === 'sheet' || format === 'tags' ? nothing : icon(ICONS.export)} ${action}
        </button>
        ${format === 'tags' ? this.renderPageFiles() : nothing}
        <p role="status" class=${status?.isProblem ? 'problem' : ''}>${statusText}</p>
      </div>
    </section>`;
  }

  private isEnabled(format: Format): boolean {
    if (format === 'file') return this.edited.tasks.length > 0;
    return (
      this.lesson.tasks.length > 0 && (format !== 'scorm' || passMarkIn(this.edited.passMark) !== undefined)
    );
  }

  private renderPassMark(): TemplateResult {
    const { t } = this;
    const { name, passMark } = this.edited;
    const field = textField({
      name: 'passMark',
      kind: 'number',
      label: t.msg('Pass mark in %', { id: 'studio.pass-mark', desc: 'Label of a field' }),
      value: passMark,
      limit: '100 %'.length,
      isInvalid: passMarkIn(passMark) === undefined,
      change: (text) => this.emit('pass-mark', text),
    });
    return html`<div class="row explained">
      ${keyed(name, field)}
      <p aria-live="polite" class=${passMarkIn(passMark) === undefined ? 'problem' : 'caption'}>
        ${dynamicText(passMarkText(passMarkIn(passMark), t))}
      </p>
    </div>`;
  }

  private renderTags(): TemplateResult {
    const tags = this.lesson.tasks.length ? lessonTags(this.lesson, this.pupils.lang) : '';
    return html`<textarea readonly rows="5" dir="ltr" aria-labelledby="tags" .value=${tags}></textarea>
      <p class="caption">${pupilsFileText(this.t)}</p>`;
  }

  private renderPageFiles(): TemplateResult {
    const { lesson, t } = this;
    const saveScript = (): void =>
      this.saveWithScript(
        'tags',
        scriptNameFor(lesson),
        'text/javascript',
        (library) => scriptFor(lesson, library).script,
      );
    return html`<button @click=${saveScript}>
        ${icon(ICONS.export)} ${t.msg('Download script', { id: 'studio.handout.script', desc: 'Button' })}
      </button>
      <button
        ?disabled=${!this.isEnabled('tags')}
        @click=${() => this.saveJson('tags', pupilsFile(lesson, t))}
      >
        ${icon(ICONS.export)}
        ${t.msg('Download file for src', { id: 'studio.handout.pupils-file', desc: 'Button' })}
      </button>`;
  }

  private handOut(format: Format): void {
    const { lesson, pupils } = this;
    const save = (ending: string, type: string, write: typeof singlePage | typeof scormPackage): void => {
      if (lessonScript(lesson).length > LESSON_FILE_LIMIT) return this.showStatus(format, tooLargeText, true);
      this.saveWithScript(format, fileNameOf(lesson, ending), type, (library) =>
        write(lesson, pupils, library),
      );
    };
    const actions: Record<Format, () => unknown> = {
      page: () => save('.html', 'text/html', singlePage),
      scorm: () => save('-scorm.zip', 'application/zip', scormPackage),
      sheet: () => this.print(),
      file: () => this.saveJson(format, teachersFile(this.edited, this.t)),
      tags: () => this.copyTags(),
    };
    actions[format]();
  }

  private async print(): Promise<void> {
    const { lesson } = this;
    this.showStatus('sheet', checkingText);
    const waiting = this.status;
    const sheet = await sheetOf(lesson);
    // The teacher has pressed again, or has gone on to something else.
    if (this.status !== waiting || this.lesson !== lesson) return;
    this.showStatus('sheet', (t) => sheetText(sheet, t), !sheet.tasks.length);
    await this.updateComplete;
    if (sheet.tasks.length) await printWorksheet(titleOf(lesson), sheet.tasks, this.pupils);
  }

  private async copyTags(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.tagsField.value);
      this.showStatus('tags', copiedText);
    } catch {
      this.tagsField.focus();
      this.tagsField.select();
      this.showStatus('tags', notCopiedText, true);
    }
  }

  private saveJson(format: Format, { ending, json }: JsonFile): void {
    if (json === null) this.showStatus(format, tooLargeText, true);
    else this.save(format, fileNameOf(this.lesson, ending), 'application/json', json);
  }

  private saveWithScript(
    format: Format,
    fileName: string,
    type: string,
    write: (library: Library) => BlobPart,
  ): void {
    const library = libraryIn(this.ownerDocument);
    if (library) this.save(format, fileName, type, write(library));
    else this.showStatus(format, noScriptText, true);
  }

  private save(format: Format, fileName: string, type: string, content: BlobPart): void {
    download(fileName, new Blob([content], { type }));
    this.showStatus(format, (t) => savedText(fileName, t));
  }

  private showStatus(format: Format, message: Message, isProblem = false): void {
    this.status = { format, lesson: this.lesson, message, isProblem };
  }
}

define('tetris-studio-handout', StudioHandout);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-handout': StudioHandout;
  }
}

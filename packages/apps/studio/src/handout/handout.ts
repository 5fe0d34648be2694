import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { download } from '@tetris-elements/store/files';
import type { Lesson } from '@tetris-elements/formats';
import { ownName, str, Translator } from '@tetris-elements/i18n';
import type { Presentation } from '@tetris-elements/ui/page';
import { guestRoot } from '@tetris-elements/ui/guest';
import { skinStyles } from '@tetris-elements/ui/theme';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';
import { lessonOf, passMarkIn, type Draft } from '../editor/draft.js';
import { textField } from '../fields.js';
import { fieldStyles } from '../fields.styles.js';
import { writeLessonFile } from '../lessons/lesson-file.js';
import { fileNameOf } from './file-name.js';
import { handoutStyles } from './handout.styles.js';
import { singlePage, titleOf } from './lesson-page.js';
import { libraryIn, SCRIPT_NAME, type Library } from '../library.js';
import { panelStyles } from '../panel.styles.js';
import { sheetOf } from './paper-task.js';
import { scormPackage } from './scorm-package.js';
import { lessonTags } from './tags.js';
import { hasFailed, outcomeWords, passMarkWords, wayWords, type Outcome, type Way } from './words.js';
import { printWorksheet } from './worksheet.js';

/** Those that the handed-out script has built in. */
const PUPILS_LANGUAGES = ['de', 'en'];

const EMBLEMS: Readonly<Record<Way, string>> = {
  page: 'M3 5h18v14H3zM10 9v6l5-3z',
  scorm: 'M2 9l10-5 10 5-10 5zM6 12v5l6 3 6-3v-5',
  sheet: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  file: 'M6 3h8l5 5v13H6zM13 3v6h6',
  tags: 'M8 7l-5 5 5 5M16 7l5 5-5 5',
};

/**
 * The studio's tab that turns the lesson into something for pupils.
 *
 * @internal
 * @fires {CustomEvent<string>} pass-mark - The teacher has typed in the field for the pass mark.
 */
export class StudioHandout extends LitElement {
  static override styles = [skinStyles, panelStyles, fieldStyles, handoutStyles];

  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) context!: Presentation;

  @state() private chosenLanguage?: string;
  @state() private last?: { readonly way: Way; readonly lesson: Lesson; readonly outcome: Outcome };

  @query('textarea') private readonly tagsField!: HTMLTextAreaElement;

  private readonly actions: Readonly<Record<Way, () => unknown>> = {
    page: () =>
      this.saveWithLibrary('page', fileNameOf(this.lesson, '.html'), 'text/html', (library) =>
        singlePage(this.lesson, this.pupils, library),
      ),
    scorm: () =>
      this.saveWithLibrary('scorm', fileNameOf(this.lesson, '-scorm.zip'), 'application/zip', (library) =>
        scormPackage(this.lesson, this.pupils, library),
      ),
    sheet: () => this.print(),
    file: () => {
      const json = `${JSON.stringify(writeLessonFile(this.draft), null, 2)}\n`;
      this.save('file', fileNameOf(this.lesson, '.json'), 'application/json', json);
    },
    tags: () => this.copyTags(),
  };

  get lesson(): Lesson {
    return lessonOf(this.draft);
  }

  /** The pupils' language is the teacher's, until another is chosen. */
  private get pupils(): Translator {
    return new Translator(this.chosenLanguage ?? this.context.t.lang);
  }

  protected override createRenderRoot(): ShadowRoot {
    return guestRoot(this);
  }

  protected override render(): TemplateResult {
    const { msg } = this.context.t;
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
        ${this.languageChoice()}
      </div>
      <div class="ways">${(Object.keys(EMBLEMS) as Way[]).map((way) => this.card(way))}</div>`;
  }

  private languageChoice(): TemplateResult {
    const { lang } = this.pupils;
    const choose = ({ target }: Event): void => {
      this.chosenLanguage = (target as HTMLSelectElement).value;
      this.last = undefined;
    };
    const label = this.context.t.msg('Pupils’ language', {
      id: 'studio.handout.language',
      desc: 'Of the buttons and goals in what is handed out',
    });
    return html`<div class="actions">
      <label for="language">${label}</label>
      <select id="language" @change=${choose}>
        ${PUPILS_LANGUAGES.map(
          (code) =>
            html`<option value=${code} lang=${code} .selected=${code === lang}>${ownName(code)}</option>`,
        )}
      </select>
    </div>`;
  }

  private card(way: Way): TemplateResult {
    const { lesson, last } = this;
    const { t } = this.context;
    const { name, use, text, caveat, action } = wayWords(t)[way];
    const outcome = last?.way === way && last.lesson === lesson ? last.outcome : undefined;
    const status = changing(outcome ? outcomeWords(outcome, t) : '');
    return html`<section class="box way ${way}" aria-labelledby=${way}>
      <header>
        <span class="emblem">${icon(EMBLEMS[way])}</span>
        <div>
          <h3 id=${way}>${name}</h3>
          <p class="caption">${use}</p>
        </div>
      </header>
      <p>${text}</p>
      ${caveat ? html`<p class="caption">${caveat}</p>` : nothing}
      ${way === 'scorm' ? this.passMark() : nothing} ${way === 'tags' ? this.tags() : nothing}
      <div class="actions">
        <button
          class=${way === 'page' ? 'primary' : ''}
          ?disabled=${!this.isReady(way)}
          @click=${this.actions[way]}
        >
          ${way === 'sheet' || way === 'tags' ? nothing : icon(ICONS.export)} ${action}
        </button>
        ${way === 'tags' ? this.scriptButton() : nothing}
        <p role="status" class=${outcome && hasFailed(outcome) ? 'problem' : ''}>${status}</p>
      </div>
    </section>`;
  }

  private isReady(way: Way): boolean {
    if (way === 'file') return this.draft.tasks.length > 0;
    return this.lesson.tasks.length > 0 && (way !== 'scorm' || passMarkIn(this.draft.passMark) !== undefined);
  }

  private passMark(): TemplateResult {
    const { t } = this.context;
    const { name, passMark } = this.draft;
    const field = textField({
      name: 'passMark',
      kind: 'number',
      label: t.msg('Pass mark in %', { id: 'studio.pass-mark', desc: 'Label of a field' }),
      value: passMark,
      limit: '100 %'.length,
      isInvalid: passMarkIn(passMark) === undefined,
      change: (detail) => this.dispatchEvent(new CustomEvent('pass-mark', { detail })),
    });
    return html`<div class="row explained">
      ${keyed(name, field)}
      <p aria-live="polite" class=${passMarkIn(passMark) === undefined ? 'problem' : 'caption'}>
        ${changing(passMarkWords(passMarkIn(passMark), t))}
      </p>
    </div>`;
  }

  private tags(): TemplateResult {
    const tags = this.lesson.tasks.length ? lessonTags(this.lesson, this.pupils.lang) : '';
    return html`<textarea readonly rows="5" dir="ltr" aria-labelledby="tags" .value=${tags}></textarea>`;
  }

  private scriptButton(): TemplateResult {
    const save = (): void =>
      this.saveWithLibrary('tags', SCRIPT_NAME, 'text/javascript', ({ script }) => script);
    return html`<button @click=${save}>
      ${icon(ICONS.export)}
      ${this.context.t.msg('Download script', { id: 'studio.handout.script', desc: 'Button' })}
    </button>`;
  }

  private async print(): Promise<void> {
    const { lesson } = this;
    this.tell('sheet', 'checking');
    const waiting = this.last;
    const sheet = await sheetOf(lesson);
    // The teacher has pressed again, or has gone on to something else.
    if (this.last !== waiting || this.lesson !== lesson) return;
    this.tell('sheet', sheet);
    await this.updateComplete;
    if (sheet.tasks.length) await printWorksheet(titleOf(lesson), sheet.tasks, this.pupils);
  }

  private async copyTags(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.tagsField.value);
      this.tell('tags', 'copied');
    } catch {
      this.tagsField.focus();
      this.tagsField.select();
      this.tell('tags', 'not-copied');
    }
  }

  private saveWithLibrary(
    way: Way,
    fileName: string,
    type: string,
    make: (library: Library) => BlobPart,
  ): void {
    const library = libraryIn(this.ownerDocument);
    if (library) this.save(way, fileName, type, make(library));
    else this.tell(way, 'no-library');
  }

  private save(way: Way, fileName: string, type: string, content: BlobPart): void {
    download(fileName, new Blob([content], { type }));
    this.tell(way, { saved: fileName });
  }

  private tell(way: Way, outcome: Outcome): void {
    this.last = { way, lesson: this.lesson, outcome };
  }
}

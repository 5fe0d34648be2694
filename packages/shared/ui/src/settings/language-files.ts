import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  changesGerman,
  coverageOf,
  isBuiltIn,
  LanguageFileError,
  languageFileErrorText,
  ownName,
  readLanguageFile,
  skippedText,
  str,
  type Translations,
  type Translator,
} from '@tetris-elements/i18n';
import {
  languagesArePersistent,
  removeLanguage,
  storedLanguages,
  storeLanguage,
  type StoredLanguage,
} from '@tetris-elements/store';
import { answerName } from '../dialogs/question.js';
import { InternalElement } from '../element/index.js';
import { define } from '../page/index.js';
import { renderOnStoredSettings } from '../stored/index.js';
import { fileButton, iconButton, ICONS } from '../widgets/index.js';
import { coverageBar, coverageStyles, loadedText } from './coverage.js';
import type { Configure } from './form-rows.js';
import { rowStyles } from './form-rows.styles.js';

const ACCEPT = '.xlf,.xliff,.sdlxliff,.mqxliff,.mxliff,.xml';

interface LanguageFile extends Translations {
  readonly fileName: string;
}

interface StatusMessage {
  /** It is a function, because loading a file changes the language. */
  readonly text: (t: Translator) => string | string[];
  readonly isWarning?: boolean;
  /** The file that the text asks about. */
  readonly fileToConfirm?: LanguageFile;
}

/**
 * The rows in which a player loads a language file from disk, sees how much it covers, and removes it again.
 *
 * @element tetris-language-files
 */
class LanguageFiles extends InternalElement {
  static override styles = [InternalElement.styles, rowStyles, coverageStyles];

  /** The tag of the game, which decides what texts a language needs. */
  @property({ attribute: false }) gameTag!: string;
  @property({ attribute: false }) configure!: Configure;

  @state() private status?: StatusMessage;

  constructor() {
    super();
    renderOnStoredSettings(this);
  }

  protected override render(): TemplateResult {
    const { t, storage } = this.context;
    const { status } = this;
    const label = t.msg('Load a language file', { id: 'languages.load', desc: 'Button that picks a file' });
    const explanation = t.msg('A translation in XLIFF format adds a language.', {
      id: 'languages.hint',
      desc: 'Explains language files',
    });
    const loaded = storedLanguages(storage);
    return html`<div class="row" part="row files">
        ${fileButton(label, ACCEPT, (file) => void this.load(file))}
        <p class="caption status ${status?.isWarning ? 'warning' : ''}" role="status">
          ${[status?.text(t) ?? explanation].flat().map((line) => html`<span>${line} </span>`)}
        </p>
        ${status?.fileToConfirm && this.yesAndNo(status.fileToConfirm)}
        ${loaded.length && !languagesArePersistent(storage) ? notStoredWarning(t) : nothing}
      </div>
      ${t.languages.map((lang) => this.row(lang, loaded))}`;
  }

  private yesAndNo(file: LanguageFile): TemplateResult[] {
    const answer = (yes: boolean): void => {
      this.focusLoadButton();
      if (yes) this.store(file);
      else this.status = undefined;
    };
    return [true, false].map(
      (yes) => html`<button part="button" @click=${() => answer(yes)}>${answerName(yes, this.t)}</button> `,
    );
  }

  /** A language from the page's files or the player's, and how much of it is translated. */
  private row(lang: string, stored: readonly StoredLanguage[]): TemplateResult | typeof nothing {
    const { t } = this;
    const fileNames = stored.filter((file) => file.lang === lang).map((file) => file.fileName);
    if (isBuiltIn(lang) && !fileNames.length) return nothing;
    return html`<div class="row" part="row file">
      <span class="label">
        <bdi lang=${lang}>${ownName(lang)}</bdi> <bdi class="caption">${fileNames.join(', ')}</bdi>
      </span>
      ${fileNames.length ? this.removeButton(lang) : nothing}
      ${isBuiltIn(lang) ? nothing : coverageBar(t, coverageOf(lang, t.added, this.gameTag))}
    </div>`;
  }

  private removeButton(lang: string): TemplateResult {
    const name = ownName(lang);
    const label = this.t.msg(str`Remove ${name}`, {
      id: 'languages.remove',
      desc: 'Button; names a language',
    });
    return iconButton('remove', label, ICONS.close, () => {
      this.focusLoadButton();
      this.status = {
        text: ({ msg }) => msg(str`${name} is removed.`, { id: 'languages.removed', desc: 'A language' }),
      };
      removeLanguage(this.context.storage, lang);
    });
  }

  private async load(file: File): Promise<void> {
    const result = await readLanguageFile(file);
    if (result instanceof LanguageFileError) {
      this.status = { text: (t) => languageFileErrorText(t, file.name, result), isWarning: true };
      return;
    }
    const languageFile = { ...result, fileName: file.name };
    if (!changesGerman(languageFile)) return this.store(languageFile);
    this.status = { text: (t) => germanQuestion(t, file.name), isWarning: true, fileToConfirm: languageFile };
  }

  private store({ catalogs, skipped, fileName }: LanguageFile): void {
    for (const [lang, messages] of catalogs)
      storeLanguage(this.context.storage, { lang, fileName, messages });
    const [lang] = catalogs.keys();
    if (lang) this.configure({ lang });
    const text = (t: Translator): string[] => [
      ...[...catalogs.keys()].flatMap((code) =>
        loadedText(t, code, coverageOf(code, catalogs, this.gameTag)),
      ),
      ...(skipped.length ? [skippedText(t, fileName, skipped)] : []),
    ];
    this.status = { text, isWarning: skipped.length > 0 };
  }

  /** Call this before the focused button is removed. */
  private focusLoadButton(): void {
    this.renderRoot.querySelector('button')!.focus();
  }
}

define('tetris-language-files', LanguageFiles);

function germanQuestion({ msg }: Translator, file: string): string {
  return msg(
    str`${file} says that it is German. If it is not, change its target-language first. Replace the German texts with it?`,
    { id: 'languages.replace-german', desc: 'Question about a file; leave target-language as it is' },
  );
}

function notStoredWarning({ msg }: Translator): TemplateResult {
  return html`<p class="caption warning" role="alert">
    ${msg('The file could not be stored. It lasts until you close this page.', {
      id: 'languages.not-kept',
      desc: 'Said of a language file when storage is blocked or full',
    })}
  </p>`;
}

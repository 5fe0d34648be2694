import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import {
  changesGerman,
  LanguageFileError,
  languageFileErrorText,
  ownName,
  readLanguageFile,
  skippedText,
  str,
  type Translations,
  type Translator,
} from '@tetris-elements/i18n';
import type { Presentation } from '../page/index.js';
import {
  forgetLanguage,
  keepLanguage,
  keptLanguages,
  languagesAreKept,
  type KeptLanguage,
} from '@tetris-elements/store';
import { fileButton, iconButton, ICONS } from '../widgets/index.js';
import type { Configure } from '../settings/form-rows.js';

const ACCEPT = '.xlf,.xliff,.sdlxliff,.mqxliff,.mxliff,.xml';

interface ReadFile extends Translations {
  readonly fileName: string;
}

/** The rows in which a player loads a language file from disk, and removes it again. */
export class LanguageFiles {
  /** Worded when it is shown, because a load changes the language. */
  private notice: { text: (t: Translator) => string; isBad: boolean } | null = null;
  /** The file that the notice asks about. */
  private unconfirmed: ReadFile | null = null;

  constructor(
    private readonly host: LitElement,
    private readonly configure: Configure,
  ) {}

  render({ t, storage }: Presentation): TemplateResult {
    const label = t.msg('Load a language file', { id: 'languages.load', desc: 'Button that picks a file' });
    const hint = t.msg('A translation in XLIFF format adds a language.', {
      id: 'languages.hint',
      desc: 'Explains language files',
    });
    const loaded = keptLanguages(storage);
    return html`<div class="row files" part="row files">
        ${fileButton(label, ACCEPT, (file) => void this.load(storage, file))}
        <p class="caption ${this.notice?.isBad ? 'warning' : ''}" role="status">
          ${this.notice?.text(t) ?? hint}
        </p>
        ${this.unconfirmed ? this.answers(t, storage, this.unconfirmed) : nothing}
        ${loaded.length && !languagesAreKept(storage) ? notKept(t) : nothing}
      </div>
      ${loaded.map((language) => this.row(t, storage, language))}`;
  }

  private answers({ msg }: Translator, storage: string, file: ReadFile): TemplateResult {
    const answer = (yes: boolean) => (): void => {
      this.focusLoadButton();
      if (yes) this.keep(storage, file);
      else this.tell(null);
    };
    return html`<button part="button" @click=${answer(true)}>
        ${msg('Yes', { id: 'question.yes', desc: 'Answer to a question' })}
      </button>
      <button part="button" @click=${answer(false)}>
        ${msg('No', { id: 'question.no', desc: 'Answer to a question' })}
      </button>`;
  }

  private row(t: Translator, storage: string, { lang, fileName }: KeptLanguage): TemplateResult {
    const name = ownName(lang);
    const label = t.msg(str`Remove ${name}`, { id: 'languages.remove', desc: 'Button; names a language' });
    const remove = (): void => {
      this.focusLoadButton();
      this.tell(({ msg }) => msg(str`${name} is removed.`, { id: 'languages.removed', desc: 'A language' }));
      forgetLanguage(storage, lang);
    };
    return html`<div class="row" part="row file">
      <span class="label"><bdi lang=${lang}>${name}</bdi> <bdi class="caption">${fileName}</bdi></span>
      ${iconButton('remove', label, ICONS.close, remove)}
    </div>`;
  }

  private async load(storage: string, file: File): Promise<void> {
    const result = await readLanguageFile(file);
    if (result instanceof LanguageFileError)
      return this.tell((t) => languageFileErrorText(t, file.name, result), true);
    const read = { ...result, fileName: file.name };
    if (!changesGerman(read)) return this.keep(storage, read);
    this.tell((t) => germanQuestion(t, file.name), true);
    this.unconfirmed = read;
  }

  private keep(storage: string, { catalogs, skipped, fileName }: ReadFile): void {
    for (const [lang, messages] of catalogs) keepLanguage(storage, { lang, fileName, messages });
    const [lang] = catalogs.keys();
    if (lang) this.configure({ lang });
    const name = [...catalogs.keys()].map(ownName).join(', ');
    if (skipped.length) this.tell((t) => skippedText(t, fileName, skipped), true);
    else this.tell(({ msg }) => msg(str`Loaded: ${name}`, { id: 'languages.loaded', desc: 'A language' }));
  }

  private tell(text: ((t: Translator) => string) | null, isBad = false): void {
    this.notice = text && { text, isBad };
    this.unconfirmed = null;
    this.host.requestUpdate();
  }

  /** For when the button in use is about to go. */
  private focusLoadButton(): void {
    this.host.shadowRoot!.querySelector<HTMLElement>('.files button')!.focus();
  }
}

function germanQuestion({ msg }: Translator, file: string): string {
  return msg(
    str`${file} says that it is German. If it is not, change its target-language first. Replace the German texts with it?`,
    { id: 'languages.replace-german', desc: 'Question about a file; leave target-language as it is' },
  );
}

function notKept({ msg }: Translator): TemplateResult {
  return html`<p class="caption warning" role="alert">
    ${msg('The file could not be stored. It lasts until you close this page.', {
      id: 'languages.not-kept',
      desc: 'Said of a language file when storage is blocked or full',
    })}
  </p>`;
}

import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import {
  LanguageFileError,
  languageFileErrorText,
  ownName,
  readLanguageFile,
  skippedText,
  str,
  type Translator,
} from '@tetris-elements/i18n';
import type { Presentation } from '@tetris-elements/page';
import {
  forgetLanguage,
  keepLanguage,
  keptLanguages,
  languagesAreKept,
  type KeptLanguage,
} from '@tetris-elements/store';
import { fileButton, iconButton, ICONS } from '../widgets/index.js';
import type { Configure } from './look-group.js';

const ACCEPT = '.xlf,.xliff,.sdlxliff,.mqxliff,.mxliff,.xml';

/** The rows in which a player loads a language file from disk, and removes it again (LL030). */
export class LanguageFiles {
  /** Worded when it is shown, because a load changes the language. */
  private news: { text: (t: Translator) => string; isBad: boolean } | null = null;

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
    return html`<div class="row files" part="row files">
        ${fileButton(label, ACCEPT, (file) => void this.load(storage, file))}
        <p class="caption ${this.news?.isBad ? 'warning' : ''}" role="status">
          ${this.news?.text(t) ?? hint}
        </p>
        ${languagesAreKept(storage) || !keptLanguages(storage).length ? nothing : notKept(t)}
      </div>
      ${keptLanguages(storage).map((language) => this.row(t, storage, language))}`;
  }

  private row(t: Translator, storage: string, { lang, fileName }: KeptLanguage): TemplateResult {
    const name = ownName(lang);
    const label = t.msg(str`Remove ${name}`, { id: 'languages.remove', desc: 'Button; names a language' });
    const remove = (): void => {
      this.host.shadowRoot!.querySelector<HTMLElement>('.files button')!.focus();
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
    const { catalogs, skipped } = result;
    for (const [lang, messages] of catalogs) keepLanguage(storage, { lang, fileName: file.name, messages });
    const [lang] = catalogs.keys();
    this.configure({ lang });
    const name = [...catalogs.keys()].map(ownName).join(', ');
    if (skipped.length) this.tell((t) => skippedText(t, file.name, skipped), true);
    else this.tell(({ msg }) => msg(str`Loaded: ${name}`, { id: 'languages.loaded', desc: 'A language' }));
  }

  private tell(text: (t: Translator) => string, isBad = false): void {
    this.news = { text, isBad };
    this.host.requestUpdate();
  }
}

function notKept({ msg }: Translator): TemplateResult {
  return html`<p class="caption warning" role="alert">
    ${msg('The file could not be stored. It lasts until you close this page.', {
      id: 'languages.not-kept',
      desc: 'Said of a language file when storage is blocked or full',
    })}
  </p>`;
}

import {
  fetchLanguageFile,
  languageCode,
  LanguageFileError,
  languageFileErrorText,
  matchingLanguages,
  skippedText,
  Translator,
  type Catalog,
  type Translations,
} from '@tetris-elements/i18n';
import { storedLanguages } from '@tetris-elements/store/settings';

interface Download {
  readonly controller: AbortController;
  catalogs?: Translations['catalogs'];
}

/** The languages that one game offers: the built-in ones, and those from the page's files and the player's own. */
export class Languages {
  /** Called with each file of the page that has been read. The settings set it, so other entries don't carry its code. */
  static onPageFile?: (tag: string, url: string, catalogs: Translations['catalogs']) => void;

  private readonly catalogs = new Map<string, Catalog>();
  private readonly downloads = new Map<string, Download>();
  /** The catalogs from the files, as JSON. Setting an equal one again would render everything again. */
  private readonly fromFiles = new Map<string, string>();
  private translator?: Translator;
  /** The languages that `translator` was made for. */
  private wanted = '';

  /** @param onDownload Called when a download has brought messages; it should call `useFiles`. */
  constructor(
    private readonly host: Element,
    private readonly onDownload: () => void,
    private readonly report: (code: string, message: string) => void,
  ) {}

  /** Null takes the language away. */
  set(code: string, catalog: Catalog | null): void {
    if (catalog) this.catalogs.set(code, catalog);
    else this.catalogs.delete(code);
    this.translator = undefined;
  }

  /** Returns the same translator for as long as nothing changes. */
  translatorFor(chosen: string | undefined, ofPage: readonly string[]): Translator {
    const code = chosen && languageCode(chosen);
    const languages = ['de', 'en', ...this.catalogs.keys()];
    // A language chosen on another page of the site may not be on offer here.
    const wanted = code && matchingLanguages(code, languages).length ? [code, ...ofPage] : ofPage;
    if (String(wanted) !== this.wanted) this.translator = undefined;
    this.wanted = String(wanted);
    return (this.translator ??= new Translator(wanted[0], this.catalogs, wanted.slice(1)));
  }

  /** Offers the languages of the files at these URLs, and of those that the player has stored under a storage name. */
  useFiles(urls: readonly string[], storage: string): void {
    for (const [url, { controller }] of this.downloads) {
      if (urls.includes(url)) continue;
      this.downloads.delete(url);
      controller.abort();
    }
    for (const url of urls) if (!this.downloads.has(url)) void this.download(url);

    const merged = this.merged(urls, storage);
    for (const code of new Set([...this.fromFiles.keys(), ...merged.keys()])) {
      const catalog = merged.get(code) ?? null;
      const text = JSON.stringify(catalog);
      if (text !== this.fromFiles.get(code)) this.set(code, catalog);
      this.fromFiles.set(code, text);
    }
  }

  private async download(url: string): Promise<void> {
    const download: Download = { controller: new AbortController() };
    this.downloads.set(url, download);
    const result = await fetchLanguageFile(url, download.controller);
    if (this.downloads.get(url) !== download) return;
    // The page's author reads these, like the other errors, in English.
    const english = new Translator();
    if (result instanceof LanguageFileError)
      return this.report('invalid-translations', languageFileErrorText(english, url, result));
    download.catalogs = result.catalogs;
    this.onDownload();
    Languages.onPageFile?.(this.host.localName, url, result.catalogs);
    if (result.skipped.length) this.report('invalid-message', skippedText(english, url, result.skipped));
  }

  /** Message by message, a later file comes before an earlier one, and the player's own before the page's. */
  private merged(urls: readonly string[], storage: string): Map<string, Catalog> {
    const named = urls.flatMap((url) => [...(this.downloads.get(url)?.catalogs ?? [])]);
    const stored = storedLanguages(storage).map(({ lang, messages }) => [lang, messages] as const);
    const merged = new Map<string, Catalog>();
    for (const [code, catalog] of [...named, ...stored])
      merged.set(code, { ...merged.get(code), ...catalog });
    return merged;
  }
}

import { Translator, type Catalog } from '@tetris-elements/i18n';
import { fetchLanguageFile } from '@tetris-elements/i18n/language-file';
import { Refusal } from '@tetris-elements/i18n/refusal';
import { refusalText, skippedText } from '@tetris-elements/i18n/refusal-text';
import type { Translations } from '@tetris-elements/i18n/xliff';
import { keptLanguages } from '@tetris-elements/store/kept-languages';
import type { Frame, FrameSettings } from './frame.js';

type Report = (code: string, message: string) => void;

interface Download {
  readonly controller: AbortController;
  catalogs?: Translations['catalogs'];
}

const loaders = new WeakMap<object, Loader>();

/** Brings a game's languages into line with its `translations` attribute and the player's own files. */
export function updateLanguages(frame: Frame<FrameSettings>, report: Report): void {
  if (!loaders.has(frame)) loaders.set(frame, new Loader(frame, report));
  loaders.get(frame)!.update();
}

class Loader {
  private readonly downloads = new Map<string, Download>();
  /** What the game has been given, as JSON. Giving it again would redraw everything, and call `update` again. */
  private readonly offered = new Map<string, string>();

  constructor(
    private readonly frame: Frame<FrameSettings>,
    private readonly report: Report,
  ) {}

  update(): void {
    const urls = this.urls;
    for (const [url, { controller }] of this.downloads) {
      if (urls.includes(url)) continue;
      this.downloads.delete(url);
      controller.abort();
    }
    for (const url of urls) if (!this.downloads.has(url)) void this.download(url);
    this.offer(this.merged(urls));
  }

  private get urls(): string[] {
    return this.frame.translations?.split(/\s+/) ?? [];
  }

  private async download(url: string): Promise<void> {
    const download: Download = { controller: new AbortController() };
    this.downloads.set(url, download);
    const result = await fetchLanguageFile(url, download.controller);
    if (this.downloads.get(url) !== download) return;
    // The page's author reads these, like the other errors, in English.
    const english = new Translator();
    if (result instanceof Refusal)
      return this.report('invalid-translations', refusalText(english, url, result));
    download.catalogs = result.catalogs;
    this.update();
    if (result.skipped.length) this.report('invalid-message', skippedText(english, url, result.skipped));
  }

  /** Message by message, a later file comes before an earlier one, and the player's own before the page's. */
  private merged(urls: readonly string[]): Map<string, Catalog> {
    const named = urls.flatMap((url) => [...(this.downloads.get(url)?.catalogs ?? [])]);
    const kept = keptLanguages(this.frame.storage).map(({ lang, messages }) => [lang, messages] as const);
    const merged = new Map<string, Catalog>();
    for (const [code, catalog] of [...named, ...kept]) merged.set(code, { ...merged.get(code), ...catalog });
    return merged;
  }

  private offer(catalogs: ReadonlyMap<string, Catalog>): void {
    for (const code of new Set([...this.offered.keys(), ...catalogs.keys()])) {
      const catalog = catalogs.get(code) ?? null;
      const text = JSON.stringify(catalog);
      if (text === this.offered.get(code)) continue;
      this.offered.set(code, text);
      this.frame.addLanguage(code, catalog);
    }
  }
}

import { SOUND_NAMES, type SoundName, type SoundUrls } from './sound-urls.js';

/** A failure is remembered for music and effects apart, since a file may be too long for an effect only. */
const keyOf = (name: SoundName, url: string): string => `${name === 'music'} ${url}`;

/** Which of the page's files apply. A file that has failed is reported once, and is not tried again. */
export class PageSounds {
  private given: SoundUrls | null = null;
  private readonly urls = new Map<SoundName, string>();
  private readonly failed = new Set<string>();

  /** @param onChange Called when `urlOf` has new answers. */
  constructor(
    private readonly report: (code: string, message: string) => void,
    private readonly onChange: () => void,
  ) {}

  /** Relative URLs are resolved now, so a later change of the page's address doesn't affect them. */
  use(given: SoundUrls | null, base: string): void {
    if (given === this.given) return;
    this.given = given;
    this.urls.clear();
    for (const [name, url] of Object.entries(given ?? {}) as [SoundName, string][]) {
      if (SOUND_NAMES.includes(name)) this.urls.set(name, resolve(url, base));
      else
        this.report(
          'invalid-attribute',
          `"${name}" in sounds is ignored: the names are ${SOUND_NAMES.join(', ')}.`,
        );
    }
    this.onChange();
  }

  urlOf(name: SoundName): string | undefined {
    const url = this.urls.get(name);
    return url && !this.failed.has(keyOf(name, url)) ? url : undefined;
  }

  /** @param reason What the file did, such as "is not audio". */
  fail(name: SoundName, url: string, reason: string): void {
    this.failed.add(keyOf(name, url));
    this.onChange();
    const shown = url.length > 200 ? `${url.slice(0, 200)}…` : url;
    this.report('invalid-sound', `The built-in sound plays for "${name}", because ${shown} ${reason}.`);
  }
}

/** Text that is no URL is kept, and fails when it is loaded. */
function resolve(url: string, base: string): string {
  try {
    return new URL(url, base).href;
  } catch {
    return url;
  }
}

import { AudioStream, isLocalFile } from './audio-stream.js';
import type { EffectName } from './effects.js';
import { loadEffect, MAX_EFFECT_SECONDS, TOO_LONG } from './load-effect.js';
import type { PageSounds } from './page-sounds.js';
import { SOUND_NAMES, type SoundName } from './sound-urls.js';

interface EffectFile {
  /** Undefined while the file is loading. */
  sound?: AudioBuffer | AudioStream;
  close(): void;
}

/** Loads and keeps the files that the page has given for effects. Effects with the same URL share one. */
export class PageEffects {
  private readonly files = new Map<string | undefined, EffectFile>();

  constructor(
    private readonly page: PageSounds,
    private readonly output: AudioNode,
  ) {}

  /** The length of the longest loaded effect in seconds. */
  get longest(): number {
    const lengths = [...this.files.values()].map(
      ({ sound }) => (sound instanceof AudioStream ? sound.element : sound)?.duration ?? 0,
    );
    return Math.max(0, ...lengths);
  }

  /** The page's sound for an effect, if it has loaded. */
  get(name: EffectName): AudioBuffer | AudioStream | undefined {
    return this.files.get(this.page.urlOf(name as SoundName))?.sound;
  }

  /** Loads the files that are missing, and closes those that no longer apply. */
  load(): void {
    const unused = new Map(this.files);
    for (const name of SOUND_NAMES) {
      const url = name !== 'music' && this.page.urlOf(name);
      if (!url) continue;
      unused.delete(url);
      if (!this.files.has(url))
        this.files.set(
          url,
          this.open(url, (why) => this.page.fail(name, url, why)),
        );
    }
    for (const [url, file] of unused) {
      file.close();
      this.files.delete(url);
    }
  }

  close(): void {
    for (const file of this.files.values()) file.close();
  }

  private open(url: string, fail: (reason: string) => void): EffectFile {
    if (isLocalFile(url)) {
      const stream = new AudioStream(url, this.output, fail);
      const file: EffectFile = { close: () => stream.close() };
      stream.on('canplay', () => {
        if (stream.element.duration > MAX_EFFECT_SECONDS) fail(TOO_LONG);
        else file.sound = stream;
      });
      return file;
    }
    const download = new AbortController();
    let isClosed = false;
    const file: EffectFile = {
      close() {
        isClosed = true;
        download.abort();
      },
    };
    void loadEffect(url, this.output.context, download).then((result) => {
      if (typeof result !== 'string') file.sound = result;
      else if (!isClosed) fail(result);
    });
    return file;
  }
}

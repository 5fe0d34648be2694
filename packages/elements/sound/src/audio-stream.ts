import { MAX_WAIT_SECONDS, TOO_SLOW } from './load-effect.js';

const UNPLAYABLE = 'cannot be played: check the address, the format, CORS and the content policy’s media-src';

/** Web Audio may not read a file on the computer, and neither may `fetch`. An audio element can play it. */
export const isLocalFile = (url: string): boolean => url.startsWith('file:');

/** Plays a file in an audio element, which decodes only the next few seconds, however long the file is. */
export class AudioStream {
  readonly element = new Audio();

  private readonly source?: MediaElementAudioSourceNode;
  private readonly listening = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;

  /** @param output Sets the volume of any but a local file. An element's own volume has no effect on iOS. */
  constructor(
    readonly url: string,
    output: AudioNode,
    private readonly onFailure: (reason: string) => void,
  ) {
    const { element } = this;
    if (!isLocalFile(url)) {
      // Without CORS, another origin's file would be silent instead of failing.
      element.crossOrigin = 'anonymous';
      this.source = (output.context as AudioContext).createMediaElementSource(element);
      this.source.connect(output);
    }
    this.on('error', () => onFailure(UNPLAYABLE));
    this.on('waiting', () => this.limitWait());
    this.on('playing', () => clearTimeout(this.timer));
    element.preload = 'auto';
    element.src = url;
  }

  on(type: keyof HTMLMediaElementEventMap, listener: () => void): void {
    this.element.addEventListener(type, listener, { signal: this.listening.signal });
  }

  /** The output has this gain already, so it applies only to a local file. */
  setGain(gain: number): void {
    if (!this.source) this.element.volume = gain;
  }

  /** A bad file is reported by the element's `error`. A start that the browser refuses is no fault of the file. */
  play(): void {
    this.element.play().catch(() => undefined);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.element.pause();
  }

  /** Ends the download too. */
  close(): void {
    this.listening.abort();
    this.pause();
    this.source?.disconnect();
    this.element.removeAttribute('src');
    this.element.load();
  }

  private limitWait(): void {
    clearTimeout(this.timer);
    if (!this.element.paused) this.timer = setTimeout(this.onFailure, MAX_WAIT_SECONDS * 1000, TOO_SLOW);
  }
}

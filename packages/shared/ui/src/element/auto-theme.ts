import type { ReactiveController, ReactiveElement } from 'lit';
import { isDarkAround, watchColorScheme, type ThemeChoice, type ThemeName } from '../page/index.js';

/** Turns the choice `auto` into a theme. The page is watched only while that is the choice. */
export class AutoThemeController implements ReactiveController {
  private watch: AbortController | null = null;
  private isDark = false;

  /** @param changed Called when the page has turned light or dark; it should call `resolve`. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  resolve(choice: ThemeChoice): ThemeName {
    if (choice !== 'auto') {
      this.stop();
      return choice;
    }
    if (this.host.isConnected) this.watchPage();
    return this.isDark ? 'dark' : 'bib';
  }

  private watchPage(): void {
    const { host } = this;
    this.isDark = isDarkAround(host);
    if (this.watch) return;
    this.watch = new AbortController();
    watchColorScheme(host, () => isDarkAround(host) !== this.isDark && this.changed(), this.watch.signal);
  }

  private stop(): void {
    this.watch?.abort();
    this.watch = null;
  }
}

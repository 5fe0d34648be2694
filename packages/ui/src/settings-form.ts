import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { SETTINGS_EVENT } from '@tetris-elements/store/stored-settings';
import { formGroup } from './form-rows.js';
import type { Frame, FrameSettings } from './frame.js';
import { LanguageFiles } from './language-files.js';
import { Listeners } from './listeners.js';
import { lookGroup, type Configure } from './look-group.js';
import { question } from './question.js';
import './settings-form.de.js';

export { formStyles } from './form-rows.js';

const SCREEN = 'M3 5h18v11H3zM8 20h8M12 16v4';

/** The settings that every game has, around a game's own groups. Its host needs `formStyles`. */
export class SettingsForm implements ReactiveController {
  private asking = false;
  private shownScale?: number;
  private readonly languageFiles: LanguageFiles;
  private readonly pageListeners = new Listeners();

  /** @param interrupt Called before a question covers the page, so that a game can pause. */
  constructor(
    private readonly host: LitElement,
    private readonly configure: Configure,
    private readonly interrupt?: () => void,
  ) {
    this.languageFiles = new LanguageFiles(host, configure);
    host.addController(this);
  }

  hostConnected(): void {
    // Choosing what is in force anyway changes no state, yet the form must show the choice.
    for (const type of ['storage', SETTINGS_EVENT]) {
      this.pageListeners.add(window, type, () => this.host.requestUpdate());
    }
  }

  hostDisconnected(): void {
    this.pageListeners.clear();
    this.asking = false;
  }

  /** Takes back an open question, unanswered. */
  withdraw(): void {
    if (this.asking) this.ask(false);
  }

  render(frame: Frame<FrameSettings>, ownGroups: unknown = nothing): TemplateResult {
    const { t, scale } = frame.context;
    if (scale !== this.shownScale) void this.keepFocusInView();
    this.shownScale = scale;
    const heading = t.msg('On this computer', {
      id: 'settings.computer',
      desc: 'Heading of the settings for language files and reset',
    });
    return html`<div class="form-alert" role="alert">${frame.settingsAreKept ? nothing : notKept(t)}</div>
      <div class="form" part="form">
        ${lookGroup(frame, this.configure)} ${ownGroups}
        ${formGroup('computer', heading, SCREEN, [this.languageFiles.render(frame.context), this.resetRow(t)])}
      </div>
      ${this.asking ? this.resetQuestion(frame) : nothing}`;
  }

  private resetRow({ msg }: Translator): TemplateResult {
    return html`<div class="row" part="row reset">
      <button part="button reset" @click=${() => this.ask(true)}>
        ${msg('Reset settings', { id: 'settings.reset', desc: 'Button that takes back every choice' })}
      </button>
    </div>`;
  }

  /** U11. */
  private resetQuestion(frame: Frame<FrameSettings>): TemplateResult {
    const { t } = frame.context;
    return question(t, {
      heading: t.msg('Reset all settings?', {
        id: 'settings.reset-heading',
        desc: 'Question before a reset',
      }),
      text: t.msg('Every setting goes back to how it was at first. Nothing else is deleted.', {
        id: 'settings.reset-text',
        desc: 'What a reset costs',
      }),
      answer: (yes) => {
        this.ask(false);
        if (yes) this.configure(Object.fromEntries(Object.keys(frame.chosen).map((name) => [name, null])));
      },
    });
  }

  private ask(asking: boolean): void {
    this.asking = asking;
    if (asking) this.interrupt?.();
    this.host.requestUpdate();
  }

  /** A new scale moves everything, and may push the control that is in use out of the window. */
  private async keepFocusInView(): Promise<void> {
    await this.host.updateComplete;
    this.host.shadowRoot!.activeElement?.scrollIntoView({ block: 'nearest' });
  }
}

function notKept({ msg }: Translator): TemplateResult {
  return html`<p class="panel" part="warning">
    ${msg('Your settings last only until you close this page: the browser’s storage is blocked or full.', {
      id: 'settings.not-kept',
      desc: 'Warning in the settings',
    })}
  </p>`;
}

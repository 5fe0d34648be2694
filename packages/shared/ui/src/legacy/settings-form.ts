import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { whileConnected, type CommonSettings, type Presentation } from '../page/index.js';
import { watchSettings } from '@tetris-elements/store';
import { question } from '../dialogs/index.js';
import type { GuestElement } from '../guest/index.js';
import { menuNames } from '../widgets/index.js';
import { LanguageFiles } from './language-files.js';
import { lookGroup } from '../settings/look-group.js';
import type { Configure } from '../settings/form-rows.js';
import { Sections, type Group } from './sections.js';

const SCREEN_ICON = 'M3 5h18v11H3zM8 20h8M12 16v4';

/** The settings that every game has, around a game's own groups. Its host needs `formStyles`. */
export class SettingsForm implements ReactiveController {
  private asking = false;
  private shownScale?: number;
  private readonly languageFiles: LanguageFiles;
  private readonly sections: Sections;

  /** @param interrupt Called before a question covers the page, so that a game can pause. */
  constructor(
    private readonly host: LitElement,
    private readonly configure: Configure,
    private readonly interrupt?: () => void,
  ) {
    this.languageFiles = new LanguageFiles(host, configure);
    this.sections = new Sections(host);
    host.addController(this);
    // Choosing what is in force anyway changes no state, yet the form must show the choice.
    whileConnected(host, (signal) => watchSettings(() => host.requestUpdate(), signal));
  }

  hostDisconnected(): void {
    this.asking = false;
  }

  /** Takes back an open question, unanswered. */
  withdraw(): void {
    if (this.asking) this.ask(false);
  }

  render(game: GuestElement<CommonSettings>, ownGroups: readonly Group[]): TemplateResult {
    const { t, scale } = game.context;
    if (scale !== this.shownScale) void this.keepFocusInView();
    this.shownScale = scale;
    const groups = [lookGroup(game, this.configure), ...ownGroups, this.computerGroup(game.context)];
    return html`<div class="form-alert" role="alert">${game.settingsAreKept ? nothing : notKept(t)}</div>
      ${this.sections.render(groups, menuNames(t).settings)}
      ${this.asking ? this.resetQuestion(game) : nothing}`;
  }

  private computerGroup(context: Presentation): Group {
    const { msg } = context.t;
    return {
      name: 'computer',
      heading: msg('On this computer', {
        id: 'settings.computer',
        desc: 'Heading of the settings for language files and reset',
      }),
      tab: msg('More', { id: 'settings.computer-tab', desc: 'Tab in the settings; one short word' }),
      icon: SCREEN_ICON,
      rows: [this.languageFiles.render(context), this.resetRow(context.t)],
    };
  }

  private resetRow({ msg }: Translator): TemplateResult {
    return html`<div class="row" part="row reset">
      <button part="button reset" @click=${() => this.ask(true)}>
        ${msg('Reset settings', { id: 'settings.reset', desc: 'Button that takes back every choice' })}
      </button>
    </div>`;
  }

  private resetQuestion(game: GuestElement<CommonSettings>): TemplateResult {
    const { t } = game.context;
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
        if (yes) this.configure(Object.fromEntries(Object.keys(game.chosen).map((name) => [name, null])));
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

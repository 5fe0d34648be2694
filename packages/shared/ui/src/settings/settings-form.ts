import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { question } from '../dialogs/index.js';
import { InternalElement, type ContextProviderElement } from '../element/index.js';
import { define, focusedElement, type CommonSettings } from '../page/index.js';
import { renderOnStoredSettings } from '../stored/index.js';
import '../tabs/index.js';
import { menuNames } from '../widgets/index.js';
import type { Configure } from './form-rows.js';
import { groupPanel, groupTab, type Group } from './group.js';
import './language-files.js';
import { lookGroup } from './look-group.js';
import './report-coverage.js';
import { settingsFormStyles } from './settings-form.styles.js';

const SCREEN_ICON = 'M3 5h18v11H3zM8 20h8M12 16v4';

/** Up to this many groups are quicker to scroll through than to look for under tabs. */
const MOST_WITHOUT_TABS = 3;

/** Called as a modal dialog opens, so that a game can pause. `cancel` closes the dialog at once, unanswered. */
export type DialogListener = (cancel: () => void) => void;

/**
 * The settings that every game has, around a game's own groups.
 *
 * @element tetris-settings-form
 */
class SettingsForm extends InternalElement {
  static override styles = [InternalElement.styles, settingsFormStyles];

  @property({ attribute: false }) game!: ContextProviderElement<CommonSettings>;
  @property({ attribute: false }) groups: readonly Group[] = [];
  @property({ attribute: false }) configure!: Configure;
  @property({ attribute: false }) onDialog?: DialogListener;

  @state() private currentGroup = 'look';
  @state() private asksToReset = false;

  constructor() {
    super();
    // Choosing the value that applies anyway changes no state of the game, but the form must show the choice.
    renderOnStoredSettings(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.asksToReset = false;
  }

  protected override render(): TemplateResult {
    const groups = [lookGroup(this.game, this.configure), ...this.groups, this.computerGroup()];
    const withoutTabs = html`<div class="form" part="form">
      ${groups.map((group) => groupPanel(group, 'group', true))}
    </div>`;
    return html`<div class="form-alert" role="alert">
        ${this.game.settingsAreKept ? nothing : notStoredWarning(this.t)}
      </div>
      ${groups.length > MOST_WITHOUT_TABS ? this.withTabs(groups) : withoutTabs}
      ${this.asksToReset ? this.resetQuestion() : nothing}`;
  }

  /** A new scale moves everything, and may push the focused control out of the window. */
  protected override updated(changed: PropertyValues<this>): void {
    const hasNewScale = changed.has('context') && changed.get('context')?.scale !== this.context.scale;
    if (hasNewScale && this.shadowRoot!.activeElement)
      focusedElement(this)!.scrollIntoView({ block: 'nearest' });
  }

  private withTabs(groups: readonly Group[]): TemplateResult {
    return html`<div class="container">
      <div class="sections" part="sections">
        <tetris-tab-list
          class="tabs"
          part="tabs"
          aria-label=${menuNames(this.t).settings}
          .tabs=${groups.map(groupTab)}
          .current=${this.currentGroup}
          @tab-select=${({ detail }: CustomEvent<string>) => (this.currentGroup = detail)}
        ></tetris-tab-list>
        <div class="form" part="form">
          ${groups.map((group) => groupPanel(group, 'tabpanel', group.name === this.currentGroup))}
        </div>
      </div>
    </div>`;
  }

  private computerGroup(): Group {
    const { msg } = this.t;
    return {
      name: 'computer',
      heading: msg('On this computer', {
        id: 'settings.computer',
        desc: 'Heading of the settings for language files and reset',
      }),
      tab: msg('More', { id: 'settings.computer-tab', desc: 'Tab in the settings; one short word' }),
      icon: SCREEN_ICON,
      rows: html`<tetris-language-files
          .context=${this.context}
          .gameTag=${this.game.localName}
          .configure=${this.configure}
        ></tetris-language-files>
        <div class="row" part="row reset">
          <button part="button reset" @click=${this.askToReset}>
            ${msg('Reset settings', { id: 'settings.reset', desc: 'Button that takes back every choice' })}
          </button>
        </div>`,
    };
  }

  private askToReset(): void {
    this.asksToReset = true;
    this.onDialog?.(() => {
      this.renderRoot.querySelector('tetris-dialog')?.close();
      this.asksToReset = false;
    });
  }

  private resetQuestion(): TemplateResult {
    const { t } = this;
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
        this.asksToReset = false;
        if (yes)
          this.configure(
            Object.fromEntries(Object.keys(this.game.playerSettings).map((name) => [name, null])),
          );
      },
    });
  }
}

define('tetris-settings-form', SettingsForm);

function notStoredWarning({ msg }: Translator): TemplateResult {
  return html`<p class="panel" part="warning">
    ${msg('Your settings last only until you close this page: the browser’s storage is blocked or full.', {
      id: 'settings.not-kept',
      desc: 'Warning in the settings',
    })}
  </p>`;
}

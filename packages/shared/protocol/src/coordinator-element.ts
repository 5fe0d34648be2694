import type { SettingChecks } from '@tetris-elements/store/settings';
import { ContextProviderElement } from '@tetris-elements/ui/element';
import type { CommonSettings } from '@tetris-elements/ui/page';
import type { Command } from './commands.js';
import { isFor, requestRelink } from './coordinator.js';

/** The base class of an element that parts link to. It lets them find it, and passes their commands to `send`. */
export abstract class CoordinatorElement<
  Settings extends CommonSettings,
> extends ContextProviderElement<Settings> {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  constructor(gameName: string, settingChecks: SettingChecks<Settings>) {
    super(gameName, settingChecks);
    this.addEventListener('tetris-command', (event) => isFor(this, event) && this.send(event.detail));
  }

  abstract send(command: Command): void;

  /** @internal */
  override report(code: string, message: string): void {
    super.report(code, message);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    requestRelink(this.ownerDocument);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    requestRelink(this.ownerDocument);
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    if (name === 'id' && this.isConnected) requestRelink(this.ownerDocument);
  }
}

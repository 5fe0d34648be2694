import type { TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import type { GameState, SettingChanges, Settings } from '@tetris-elements/protocol';
import { choiceRow, sliderRow, switchRow, type Range, type Row } from '@tetris-elements/ui/settings';

type NameOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];
export type RowTexts = Pick<Row<unknown>, 'label' | 'description' | 'locked'>;

/** Makes the form's row for a setting of the game, given the setting's name. */
export class Rows {
  constructor(
    readonly t: Translator,
    readonly state: GameState,
    readonly configure: (changes: SettingChanges) => void,
  ) {}

  /** An app may leave out the sound. */
  get hasSound(): boolean {
    return !this.state.offer?.without.includes('sound');
  }

  switch(name: NameOf<boolean>, texts: RowTexts): TemplateResult {
    return switchRow(this.row(name, texts));
  }

  slider(name: NameOf<number>, texts: RowTexts, range: Range): TemplateResult {
    return sliderRow(this.row(name, texts), range);
  }

  choice<Value extends string>(
    name: NameOf<string>,
    texts: RowTexts,
    values: readonly Value[],
    labels: Record<Value, string>,
  ): TemplateResult {
    const choices = values.map((value) => ({ value, label: labels[value] }));
    return choiceRow(this.row(name, texts), choices);
  }

  /** Why a row is locked while another setting is not on. */
  onlyWith(needed: string): string {
    return this.t.msg(str`Only with “${needed}”.`, {
      id: 'settings.needs',
      desc: 'Names a setting that is off',
    });
  }

  private row<Value>(name: keyof Settings, texts: RowTexts): Row<Value> {
    const fixed = this.t.msg('This page has fixed it for everyone.', {
      id: 'settings.fixed',
      desc: 'Why a setting cannot be changed',
    });
    return {
      ...texts,
      name,
      locked: this.state.fixed.includes(name) ? fixed : texts.locked,
      value: this.state.settings[name] as Value,
      change: (value) => this.configure({ [name]: value }),
    };
  }
}

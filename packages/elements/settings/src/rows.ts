import type { TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import type { GameState, SettingChanges, Settings } from '@tetris-elements/protocol';
import { choiceRow, sliderRow, switchRow, type Range, type Row } from '@tetris-elements/ui/settings';

type NameOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];
type Words = Pick<Row<unknown>, 'label' | 'hint' | 'locked'>;

/** Ties form rows to a game's settings by name. */
export class Rows {
  constructor(
    readonly t: Translator,
    readonly state: GameState,
    readonly configure: (changes: SettingChanges) => void,
  ) {}

  switch(name: NameOf<boolean>, words: Words): TemplateResult {
    return switchRow(this.row(name, words));
  }

  slider(name: NameOf<number>, words: Words, range: Range): TemplateResult {
    return sliderRow(this.row(name, words), range);
  }

  choice<Value extends string>(
    name: NameOf<string>,
    words: Words,
    values: readonly Value[],
    labels: Record<Value, string>,
  ): TemplateResult {
    const choices = values.map((value) => ({ value, label: labels[value] }));
    return choiceRow(this.row(name, words), choices);
  }

  /** Why a row is locked while another setting is not on. */
  onlyWith(needed: string): string {
    return this.t.msg(str`Only with “${needed}”.`, {
      id: 'settings.needs',
      desc: 'Names a setting that is off',
    });
  }

  private row<Value>(name: keyof Settings, words: Words): Row<Value> {
    const fixed = this.t.msg('This page has fixed it for everyone.', {
      id: 'settings.fixed',
      desc: 'Why a setting cannot be changed',
    });
    return {
      ...words,
      name,
      locked: this.state.fixed.includes(name) ? fixed : words.locked,
      value: this.state.settings[name] as Value,
      change: (value) => this.configure({ [name]: value }),
    };
  }
}

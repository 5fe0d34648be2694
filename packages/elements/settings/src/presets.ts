import type { TemplateResult } from 'lit';
import { RULE_SETS } from '@tetris-elements/engine';
import type { GameState, Settings } from '@tetris-elements/protocol';
import { cardsRow } from '@tetris-elements/ui/settings';
import type { Rows } from './rows.js';

type Handling = Pick<Settings, 'repeat' | 'repeatDelay' | 'repeatInterval' | 'softDrop'>;

/** `standard` resets the settings, so that they keep changing with the rule set. */
const PRESETS = {
  gentle: { repeat: true, repeatDelay: 600, repeatInterval: 200, softDrop: 5 },
  standard: { repeat: null, repeatDelay: null, repeatInterval: null, softDrop: null },
  fast: { repeat: true, repeatDelay: 120, repeatInterval: 0, softDrop: 'instant' },
} as const;

type PresetName = keyof typeof PRESETS;

const NAMES = Object.keys(PRESETS) as PresetName[];

const CHEVRONS: Record<PresetName, string> = {
  gentle: 'M9 6l6 6-6 6',
  standard: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  fast: 'M2 6l6 6-6 6M9 6l6 6-6 6M16 6l6 6-6 6',
};

/** One choice for all the numbers of the handling. With numbers of the player's own, none is chosen. */
export function presetRow({ t: { msg }, state, configure }: Rows): TemplateResult {
  const labels: Record<PresetName, string> = {
    gentle: msg('Gentle', { id: 'settings.preset-gentle', desc: 'A preset for the controls' }),
    standard: msg('Standard', { id: 'settings.preset-standard', desc: 'A preset for the controls' }),
    fast: msg('Fast', { id: 'settings.preset-fast', desc: 'A preset for the controls' }),
  };
  const label = msg('Preset', {
    id: 'settings.preset',
    desc: 'Name of the choice of gentle, standard or fast',
  });
  const value = NAMES.find((name) => isActive(name, state));
  return cardsRow(
    { name: 'presets', label, value, change: (name) => configure(PRESETS[name!]) },
    NAMES.map((name) => ({ value: name, label: labels[name], icon: CHEVRONS[name] })),
  );
}

function isActive(name: PresetName, { settings, rules }: GameState): boolean {
  const { repeat, softDrop } = RULE_SETS[rules];
  const handling: Handling =
    name === 'standard'
      ? { repeat: true, repeatDelay: repeat.delay, repeatInterval: repeat.interval, softDrop }
      : PRESETS[name];
  return Object.entries(handling).every(([setting, value]) => settings[setting as keyof Handling] === value);
}

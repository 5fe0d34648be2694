import { str, type Translator } from '@tetris-elements/i18n';
import type { Clear } from '@tetris-elements/protocol';

/** What was special about a lock, in a word or two each. Empty for a plain clear of up to three rows. */
export function featNames({ lines, spin, backToBack, combo, perfect }: Clear, { msg }: Translator): string[] {
  const spinName =
    spin === 'mini'
      ? msg('Mini T-spin', { id: 'feat.mini', desc: 'A T turned into a tight spot, the lesser kind' })
      : msg('T-spin', { id: 'feat.spin', desc: 'A T turned into a tight spot' });
  const spinByLines = [
    spinName,
    msg(str`${spinName} single`, { id: 'feat.single', desc: 'A T-spin that clears one row' }),
    msg(str`${spinName} double`, { id: 'feat.double', desc: 'A T-spin that clears two rows' }),
    msg(str`${spinName} triple`, { id: 'feat.triple', desc: 'A T-spin that clears three rows' }),
  ];
  return [
    backToBack && msg('Back-to-back', { id: 'feat.back-to-back', desc: 'Two difficult clears in a row' }),
    spin && spinByLines[lines],
    lines === 4 && msg('Tetris!', { id: 'feat.four', desc: 'Four rows at once' }),
    combo > 0 && msg(str`Combo ${combo}`, { id: 'feat.combo', desc: 'Clears in a row, with their count' }),
    perfect && msg('Perfect clear!', { id: 'feat.perfect', desc: 'No block is left on the field' }),
  ].filter((name) => typeof name === 'string');
}

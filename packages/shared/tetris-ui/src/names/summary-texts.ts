import type { Translator } from '@tetris-elements/i18n';
import type { ModeName, RulesName } from '@tetris-elements/protocol';

/** Each rule set and mode in a line. */
export function summaryTexts({ msg }: Translator): Record<RulesName | ModeName, string> {
  return {
    bib: msg('Four pieces at a steady pace.', { id: 'summary.bib', desc: 'Explains the b.i.b. rules' }),
    modern: msg('Seven pieces, hold, rising speed.', {
      id: 'summary.modern',
      desc: 'Explains the modern rules',
    }),
    marathon: msg('Play until the field is full.', { id: 'summary.marathon', desc: 'Explains a mode' }),
    sprint: msg('Clear 40 rows against the clock.', { id: 'summary.sprint', desc: 'Explains a mode' }),
    ultra: msg('Score all you can in two minutes.', { id: 'summary.ultra', desc: 'Explains a mode' }),
    relaxed: msg('No hurry: nothing falls by itself.', { id: 'summary.relaxed', desc: 'Explains a mode' }),
    dig: msg('Dig through 18 rows of garbage.', { id: 'summary.dig', desc: 'Explains a mode' }),
    versus: msg('Beat the computer.', { id: 'summary.versus', desc: 'Explains a mode' }),
  };
}

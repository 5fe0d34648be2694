import type { Translator } from '@tetris-elements/i18n';
import type { ModeName, RulesName } from '@tetris-elements/protocol';

/** What the rule sets and modes are called. */
export function roundNames({ msg }: Translator): Record<RulesName | ModeName, string> {
  return {
    bib: 'b.i.b.',
    modern: msg('Modern', { id: 'rules.modern', desc: 'Name of a rule set' }),
    marathon: msg('Marathon', { id: 'mode.marathon', desc: 'Name of a mode' }),
    sprint: msg('Sprint', { id: 'mode.sprint', desc: 'Name of a mode' }),
    ultra: msg('Ultra', { id: 'mode.ultra', desc: 'Name of a mode' }),
    relaxed: msg('Relaxed', { id: 'mode.relaxed', desc: 'Name of a mode' }),
    dig: msg('Dig', { id: 'mode.dig', desc: 'Name of a mode: clear rows of garbage' }),
    versus: msg('Versus', { id: 'mode.versus', desc: 'Name of a mode: a match against the computer' }),
  };
}

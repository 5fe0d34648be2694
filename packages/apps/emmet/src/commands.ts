import type { Translator } from '@tetris-elements/i18n';
import type { Task } from './tasks.js';

/** Emmet's commands in the order they are taught. `sign` finds one in an abbreviation. */
// prettier-ignore
export const COMMANDS = [
  { name: 'tag',       symbol: 'a–z', example: 'em',           sign: /^[a-z]/i },
  { name: 'child',     symbol: '>',   example: 'div>p',        sign: />/ },
  { name: 'sibling',   symbol: '+',   example: 'h3+p',         sign: /\+/ },
  { name: 'climb',     symbol: '^',   example: 'p>em^hr',      sign: /\^/ },
  { name: 'id',        symbol: '#',   example: 'p#end',        sign: /#/ },
  { name: 'implied',   symbol: 'div', example: '.box',         sign: /(^|[>+^(])[#.]/ },
  { name: 'class',     symbol: '.',   example: 'p.red.wide',   sign: /\./ },
  { name: 'attribute', symbol: '[ ]', example: 'p[lang=de]',   sign: /\[/ },
  { name: 'text',      symbol: '{ }', example: 'p{Hi}',        sign: /\{/ },
  { name: 'times',     symbol: '*',   example: 'li*2',         sign: /\*/ },
  { name: 'number',    symbol: '$',   example: 'p.n$*2',       sign: /\$/ },
  { name: 'zeros',     symbol: '$$',  example: 'p{$$}*2',      sign: /\$\$/ },
  { name: 'count',     symbol: '@',   example: 'p{$@5}*2',     sign: /\$@/ },
  { name: 'group',     symbol: '( )', example: '(p>em)+hr',    sign: /\(/ },
] as const;

export type Command = (typeof COMMANDS)[number];

/** The hardest command of a task that no task before it has used. */
export function newCommandIn(
  tasks: readonly Pick<Task, 'abbreviation'>[],
  index: number,
): Command | undefined {
  const structures = tasks.slice(0, index + 1).map(({ abbreviation }) => withoutTextAndValues(abbreviation));
  return COMMANDS.findLast(({ sign }) => structures.findIndex((structure) => sign.test(structure)) === index);
}

/** In text and attributes only numbering is a command: the dot of `cat.png` starts no class. */
function withoutTextAndValues(abbreviation: string): string {
  return abbreviation.replace(/(?<=\{)[^}]*|(?<=\[)[^\]]*/g, (inside) => inside.replace(/[^$@]/g, ' '));
}

export function commandTexts({ msg }: Translator): Record<Command['name'], string> {
  return {
    tag: msg('Type the name of a tag, without the angle brackets.', {
      id: 'emmet.command.tag',
      desc: 'Explains a command',
    }),
    child: msg('Child: puts the next element inside.', { id: 'emmet.command.child', desc: 'Explains >' }),
    sibling: msg('Sibling: puts the next element after it.', {
      id: 'emmet.command.sibling',
      desc: 'Explains +',
    }),
    climb: msg('Climb up: goes one level back out.', { id: 'emmet.command.climb', desc: 'Explains ^' }),
    id: msg('Gives an element its id.', { id: 'emmet.command.id', desc: 'Explains #' }),
    implied: msg('Before # and . you can leave out div, and li in a list.', {
      id: 'emmet.command.implied',
      desc: 'Explains implied tag names',
    }),
    class: msg('Adds a class. You can add several.', { id: 'emmet.command.class', desc: 'Explains the dot' }),
    attribute: msg('Sets attributes. A value with spaces needs quotes.', {
      id: 'emmet.command.attribute',
      desc: 'Explains [ ]',
    }),
    text: msg('Writes text into an element.', { id: 'emmet.command.text', desc: 'Explains { }' }),
    times: msg('Repeats an element as often as the number says.', {
      id: 'emmet.command.times',
      desc: 'Explains *',
    }),
    number: msg('Numbers the repeats: 1, 2, 3.', { id: 'emmet.command.number', desc: 'Explains $' }),
    zeros: msg('Numbers with two digits: 01, 02, 03.', { id: 'emmet.command.zeros', desc: 'Explains $$' }),
    count: msg('$@5 counts from 5, and $@- counts down.', { id: 'emmet.command.count', desc: 'Explains @' }),
    group: msg('Groups elements, so that they count as one.', {
      id: 'emmet.command.group',
      desc: 'Explains ( )',
    }),
  };
}

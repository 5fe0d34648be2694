import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../../core/engine/test/random-play.js';
import { readBotSource } from './index.js';

const STATEMENTS = [
  "import { holes, heights as tops } from 'tetris-elements/bots';",
  'import all, * as engine from "tetris-elements/engine"',
  "import { 'a name' as named } from './other.js' with { type: 'json' };",
  "import '👩‍👩‍👧';",
  'export default ({ placements }) => placements[0];',
  "export * from 'elsewhere';",
  "onmessage = () => postMessage({ type: 'ready' });",
  "const text = `${1} import 'not this'`; // import 'nor this'",
];

const sources = fc.shuffledSubarray(STATEMENTS).map((statements) => statements.join('\n'));

const slips = fc.array(
  fc.record({
    at: fc.nat(),
    cut: fc.nat(3),
    text: fc.oneof(
      fc.constantFrom(...'\'"`{}()/\\\n\r\u2028\0', '/*', '${', '#!', 'await '),
      fc.string({ unit: 'binary', maxLength: 3 }),
      // Deeper than the parser's stack.
      fc.constant('['.repeat(20_000)),
    ),
  }),
  { maxLength: 2 },
);

function withSlip(source, { at, cut, text }) {
  const place = at % (source.length + 1);
  return source.slice(0, place) + text + source.slice(place + cut);
}

describe('readBotSource', () => {
  it('finds, in any text, a worker, a module and where its imports stand, or a failure and its line', () => {
    const seen = new Set();
    forAll(1000, [sources, slips], (sound, mistakes) => {
      const source = mistakes.reduce(withSlip, sound);
      const lines = source.split(/\r\n|[\n\r\u2028\u2029]/).length;
      const { kind, imports = [], failure } = readBotSource(source);
      seen.add(failure?.kind ?? kind);
      for (const { specifier, start, end, line } of imports) {
        expect(new Function(`return ${source.slice(start, end)}`)()).to.equal(specifier);
        expect(line).to.be.within(1, lines);
      }
      if (failure?.kind !== 'threw') return;
      expect(failure.error)
        .to.match(/^SyntaxError: \S/)
        .and.have.length.below(300);
      expect(failure.line).to.be.within(1, lines);
    });
    expect(seen).to.have.keys('module', 'worker', 'no-function', 'threw');
  });
});

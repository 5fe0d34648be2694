import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { filesIn } from '../../scripts/files.js';
import { fileUrl } from './site.js';

const { place, startRound } = await import(fileUrl('lib/engine.js'));
const { readTask, setupOfTask } = await import(fileUrl('lib/formats.js'));
const { solve } = await import(fileUrl('lib/solver.js'));

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The attributes of each tag in a file that sets a position and a goal. */
function puzzlesIn(file) {
  return [...readFileSync(file, 'utf8').matchAll(/<tetris-(?:app|game|task)\s[^>]*>/g)]
    .map(([tag]) =>
      [...tag.matchAll(/\s([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [camelCase(name), value]),
    )
    .map((attributes) => ({ file, ...Object.fromEntries(attributes) }))
    .filter(({ startBoard, queue, goalLines, goalFeat }) => (startBoard || queue) && (goalLines || goalFeat));
}

describe('the puzzles of the manual and the demo', () => {
  const files = [
    'README.md',
    ...filesIn('docs', '.md'),
    ...['.html', '.js', '.jsx'].flatMap((end) => filesIn('demo', end)),
  ];
  const puzzles = files.flatMap(puzzlesIn);

  it('are found in both', () => {
    for (const file of ['docs/page/embedding.md', 'demo/react.jsx'])
      assert.ok(
        puzzles.some((each) => each.file === file),
        file,
      );
  });

  for (const [index, puzzle] of puzzles.entries()) {
    it(`can be won: number ${index + 1}, in ${puzzle.file}`, async () => {
      const options = setupOfTask(readTask(puzzle).value);
      const { steps } = await solve(options);
      assert.equal(
        steps.reduce((round, step) => place(round, step).round, startRound(options)).outcome?.won,
        true,
      );
    });
  }
});

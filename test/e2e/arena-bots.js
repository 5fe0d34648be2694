// A class's bots, for the tests of the command.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const BOTS = {
  'module.js': `import { holes, heights } from 'tetris-elements/bots';
    const badness = ({ board }) => 5 * holes(board) + Math.max(...heights(board));
    export default ({ placements }) => placements.sort((a, b) => badness(a) - badness(b))[0];`,

  'hangs.js': `export default function bot({ placements, pieces }) {
      while (pieces === 2);
      return placements[0];
    }`,

  // It knows only the protocol, and stands each piece on the middle of the floor or of the stack.
  'process.cjs': `const send = (message) => console.log(JSON.stringify(message));
    console.log('A banner, which is no message');
    send({ type: 'info', name: 'Process', features: null });
    let queue;
    require('node:readline').createInterface(process.stdin).on('line', (line) => {
      const message = JSON.parse(line);
      if (message.type === 'rules') send({ type: 'ready' });
      if (message.type === 'start') ({ queue } = message);
      if (message.type === 'new_piece') queue.push(message.piece);
      if (message.type === 'play') queue.shift();
      if (message.type !== 'suggest') return;
      while (process.argv[2] === 'hang');
      const at = (y) => ({ location: { type: queue[0], orientation: 'north', x: 4, y }, spin: 'none' });
      send({ type: 'suggestion', moves: Array.from({ length: 22 }, (_, y) => at(21 - y)) });
    });`,
};

/** A protocol bot whose search has not begun when it is first asked. Its first answer has no moves. */
export const SLOW_STARTER = `const send = (message) => console.log(JSON.stringify(message));
  let asked = 0;
  send({ type: 'info', name: 'Slow starter', version: '1', author: '', features: ['tetris-elements/view'] });
  require('node:readline')
    .createInterface(process.stdin)
    .on('line', (line) => {
      const { type, view } = JSON.parse(line);
      if (type === 'rules') send({ type: 'ready' });
      if (type === 'suggest') send({ type: 'suggestion', moves: asked++ ? [view.placements[0].move] : [] });
    });`;

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

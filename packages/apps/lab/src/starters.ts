import type { Translator } from '@tetris-elements/i18n';
import type { Example } from './run/types.js';

const PARAMETERS = [...'abcdefgh'];

/** A bot that puts each piece as low as it goes. */
export function botStarter(t: Translator): string {
  const { msg } = t;
  const loop = msg('Look at every place that the piece can reach, and remember the lowest.', {
    id: 'lab.starter.loop',
    desc: 'A comment in the code of a first bot',
  });
  const depth = msg(
    'The lower a place is, the larger this number. cell[1] is the row, counted from the top.',
    {
      id: 'lab.starter.depth',
      desc: 'A comment in the code of a first bot; cell[1] stays as it is',
    },
  );
  return `${botComment(t)}
export default function bot(view) {
${comment(loop, '  ')}
  let best = view.placements[0];
  for (const placement of view.placements) {
    if (depth(placement) > depth(best)) {
      best = placement;
    }
  }
  return best;
}

${comment(depth)}
function depth(placement) {
  let sum = 0;
  for (const cell of placement.cells) {
    sum = sum + cell[1];
  }
  return sum;
}
`;
}

/** A bot that plays, but leaves all the choosing to the pupil. */
export function firstBotStarter(t: Translator): string {
  return `${botComment(t)}\nexport default function bot(view) {\n  return view.placements[0];\n}\n`;
}

function botComment({ msg }: Translator): string {
  return comment(
    msg('The game calls this function for each piece. It returns the place for the piece.', {
      id: 'lab.starter.bot',
      desc: 'A comment in the code of a first bot',
    }),
  );
}

/** An empty function with a parameter for each argument of the first example. */
export function functionStarter(name: string, examples: readonly Example[], { msg }: Translator): string {
  const parameters = PARAMETERS.slice(0, examples[0]?.args.length ?? 0).join(', ');
  const text = msg('Write your code here. Give the result back with return.', {
    id: 'lab.starter.function',
    desc: 'A comment in an empty function; return is a keyword and stays as it is',
  });
  return `function ${name}(${parameters}) {\n${comment(text, '  ')}\n}\n`;
}

/** Splits the text into short lines of comment. A line break in a translation must not end the comment. */
export function comment(text: string, indentation = ''): string {
  const lines = text.replace(/\s+/g, ' ').match(/\S.{0,37}(?= |$)|\S+/g) ?? [];
  return lines.map((line) => `${indentation}// ${line}`).join('\n');
}

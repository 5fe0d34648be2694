// What the game and a lesson both say about an answer that is not right.
import { str, type Translator } from '@tetris-elements/i18n';
import type { CheckResult } from './check-answer.js';
import { MAX_ELEMENTS, MAX_LENGTH } from './expand.js';
import type { Fragment } from './markup.js';

export function problemText(
  { msg }: Translator,
  answer: string,
  check: Exclude<CheckResult, { kind: 'right' }>,
): string {
  switch (check.kind) {
    case 'different':
      return msg('That gives other HTML.', { id: 'emmet.different', desc: 'Verdict on a wrong answer' });
    case 'syntax':
      if (check.at === undefined)
        return msg('Emmet cannot read that.', { id: 'emmet.syntax', desc: 'Verdict' });
      return /\s/.test(answer[check.at]!)
        ? msg(str`Character ${check.at + 1} is a space, where Emmet stops.`, {
            id: 'emmet.syntax.space',
            desc: 'Verdict',
          })
        : msg(str`Emmet gets stuck at character ${check.at + 1}.`, {
            id: 'emmet.syntax.at',
            desc: 'Verdict',
          });
    case 'empty':
      return msg('Type an abbreviation first.', { id: 'emmet.empty', desc: 'After an empty answer' });
    case 'too-long':
      return msg(str`Too long: an answer has at most ${MAX_LENGTH} characters.`, {
        id: 'emmet.too-long',
        desc: 'An answer is refused',
      });
    case 'too-large':
      return msg(str`Too large: an answer gives at most ${MAX_ELEMENTS} elements.`, {
        id: 'emmet.too-large',
        desc: 'An answer is refused',
      });
    case 'random':
      return msg('lorem gives random text, so it never matches.', {
        id: 'emmet.random',
        desc: 'An answer is refused; lorem is a command',
      });
  }
}

export function differenceText(
  { msg }: Translator,
  { sample, answer }: { sample?: Fragment; answer?: Fragment },
): string {
  const none = msg('nothing more', { id: 'emmet.nothing', desc: 'Stands for a tag in emmet.difference' });
  // A space beside a tag may be all that differs.
  const space = ` ${msg('Space', { id: 'emmet.key.space', desc: 'The space bar' })} `;
  const [wanted, given] = [sample, answer].map((fragment) =>
    fragment ? fragment.source.replace(/^ | $/g, space).trim() : none,
  );
  return msg(str`Where the sample has ${wanted}, yours has ${given}.`, {
    id: 'emmet.difference',
    desc: 'For screen readers: the first tags that differ',
  });
}

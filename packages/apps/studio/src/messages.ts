// The texts that more than one tab shows.
import { str, type Translator } from '@tetris-elements/i18n';

/** A text that is translated when it is shown, so that it changes with the language. */
export type Message = (t: Translator) => string;

export function checkingText({ msg }: Translator): string {
  return msg('Checking…', { id: 'studio.verdict.checking', desc: 'While the solver works' });
}

export function openProjectorText({ msg }: Translator): string {
  return msg('Show on the projector', {
    id: 'studio.projector.open',
    desc: 'Button that opens the Projector tab',
  });
}

export function savedText(fileName: string, { msg }: Translator): string {
  return msg(str`Look for “${fileName}” in your downloads.`, {
    id: 'studio.handout.saved',
    desc: 'After a download',
  });
}

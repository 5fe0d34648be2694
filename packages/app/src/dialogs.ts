import { nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { homeQuestion, question } from '@tetris-elements/ui/question';
import { resultStyles } from '@tetris-elements/ui/result';
import './dialogs.de.js';
import { outcomeDialog } from './outcome.js';
import { rulesDialog } from './rules-view.js';
import { rulesStyles } from '@tetris-elements/ui/rules.styles';
import type { DialogName, Screen } from './screen.js';

export const styles = [resultStyles, rulesStyles];

const DIALOGS: Record<DialogName, (screen: Screen) => unknown> = {
  rules: rulesDialog,
  home: ({ t, send, close }) => homeQuestion(t, (yes) => (yes ? send({ type: 'abort' }) : close())),
  quit: ({ t, send, close }) =>
    question(t, {
      heading: t.msg('Quit the game?', { id: 'quit.heading', desc: 'Question before the game closes' }),
      text: t.msg('The game closes, and this round is not saved.', {
        id: 'quit.text',
        desc: 'What quitting costs',
      }),
      answer: (yes) => (yes ? send({ type: 'exit' }) : close()),
    }),
};

/** The dialog that the player has opened, else the result of a round that is over. */
export function dialogFor(name: DialogName | null, screen: Screen): unknown {
  if (name) return keyed(name, DIALOGS[name](screen));
  return screen.state.outcome ? outcomeDialog(screen) : nothing;
}

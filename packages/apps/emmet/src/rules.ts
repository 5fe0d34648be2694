import { html, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { menuNames } from '@tetris-elements/ui/widgets';
import { emmetNames } from './messages.js';
import { LIVES, POINTS, SHORT_BONUS, TRIES } from './round.js';

/** The numbers come from the rules themselves, so the text is always right. */
export function rulesDialog(t: Translator, close: () => void): TemplateResult {
  const { msg } = t;
  const goal = msg(
    'Code editors turn short Emmet abbreviations into HTML. You see the HTML: type an abbreviation for it and press Enter or the button ↵. Every answer that gives the same elements is right. Solve the last task to win.',
    { id: 'emmet.rules.goal', desc: 'The goal of the game' },
  );
  const right = msg('A right answer', { id: 'emmet.rules.right', desc: 'In the scoring table' });
  const short = msg('No longer than ours', {
    id: 'emmet.rules.short',
    desc: 'In the scoring table: the bonus for a short answer',
  });
  const lives = msg(
    str`You have ${LIVES} lives. ${TRIES} wrong answers in a row cost one; you then see a right answer and can type it. With no life left, the game is over.`,
    { id: 'emmet.rules.lives', desc: 'How lives are lost' },
  );
  const content = html`<p>${goal}</p>
    <h3>${emmetNames(t).score}</h3>
    <table>
      <tr>
        <th scope="row">${right}</th>
        <td>${t.number(POINTS)}</td>
      </tr>
      <tr>
        <th scope="row">${short}</th>
        <td>+${t.number(SHORT_BONUS)}</td>
      </tr>
    </table>
    <h3>${emmetNames(t).lives}</h3>
    <p>${lives}</p>`;
  return plainDialog(t, { kind: 'rules', heading: menuNames(t).rules, content, close });
}

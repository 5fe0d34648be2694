import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';
import { challengeLabel } from '@tetris-elements/tetris-ui/names';
import { dynamicText } from '@tetris-elements/ui/widgets';

export function challengeNote({ challenge }: GameState, t: Translator): TemplateResult | typeof nothing {
  if (!challenge) return nothing;
  const name = challengeLabel(challenge, t);
  const heading = t.msg(str`Challenge: ${name}`, {
    id: 'chooser.challenge',
    desc: 'On the start screen; a name, a week or a date follows',
  });
  return html`<p class="challenge" part="challenge">
    <b>${dynamicText(heading)}</b>
    <small
      >${t.msg('Everyone gets the same pieces.', { id: 'chooser.same-pieces', desc: 'Explains a challenge' })}</small
    >
  </p>`;
}

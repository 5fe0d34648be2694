import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/highscores';
import { durationWords, formatDuration, type Translator } from '@tetris-elements/i18n';
import type { Outcome } from '@tetris-elements/protocol';
import { figureNames } from '@tetris-elements/tetris-ui/names';
import { resultDialog } from '@tetris-elements/ui/dialogs';
import { prefixed } from './exported-parts.js';
import type { Screen } from './screen.js';

export function outcomeDialog(screen: Screen): TemplateResult {
  const { state, t, send } = screen;
  const { replay } = screen.app;
  const { won, reason } = state.outcome!;
  const names = figureNames(t);
  const onTime = state.mode === 'sprint';
  const score = [names.score, t.number(state.score)] as const;
  const time = [
    names.time,
    formatDuration(state.elapsed, onTime ? t.locale : undefined),
    durationWords(state.elapsed, t),
  ] as const;
  const others = [
    [names.lines, t.number(state.lines)] as const,
    [names.level, t.number(state.level)] as const,
  ];
  const watchName = t.msg('Watch', {
    id: 'app.watch',
    desc: 'Button that plays the round again as a replay',
  });
  return resultDialog(t, {
    won,
    reason: reasons(t)[reason],
    figures: onTime && won ? [time, score, ...others] : [score, ...others, time],
    extra: html`<tetris-highscores
        view="entry"
        exportparts=${prefixed('highscores', 'entry,button')}
      ></tetris-highscores>
      ${replay ? html`<button slot="actions" part="button watch" @click=${() => screen.watch(replay)}>${watchName}</button>` : nothing}`,
    again: () => send({ type: 'start' }),
    leave: () => send({ type: 'abort' }),
  });
}

function reasons({ msg }: Translator): Record<Outcome['reason'], string> {
  return {
    'top-out': msg('The blocks have reached the top.', { id: 'reason.top-out', desc: 'Why the round ended' }),
    goal: msg('You have cleared all the rows you needed.', {
      id: 'reason.goal',
      desc: 'Why the round ended',
    }),
    time: msg('The two minutes are up.', { id: 'reason.time', desc: 'Why the round ended' }),
    'piece-limit': msg('You have run out of pieces.', {
      id: 'reason.piece-limit',
      desc: 'Why a puzzle ended',
    }),
  };
}

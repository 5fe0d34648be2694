import { html, type TemplateResult } from 'lit';
import '@tetris-elements/board';
import type { Translator } from '@tetris-elements/i18n';
import '@tetris-elements/opponent';
import '@tetris-elements/preview';
import type { Command, GameState, Replay } from '@tetris-elements/protocol';
import '@tetris-elements/replay';
import '@tetris-elements/saves';
import '@tetris-elements/score';
import '@tetris-elements/settings';
import '@tetris-elements/stats';
import { BOARD_PARTS, prefixed, REPLAY_PARTS, SETTINGS_PARTS } from '@tetris-elements/tetris-ui/card';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { plainDialog, question } from '@tetris-elements/ui/dialogs';
import { menuNames } from '@tetris-elements/ui/widgets';
import { OPPONENT_PARTS, STATS_PARTS } from './exported-parts.js';
import './rules/rules.js';

export function settingsDialog(t: Translator, close: () => void): TemplateResult {
  const content = html`<tetris-settings exportparts=${SETTINGS_PARTS}></tetris-settings>`;
  return plainDialog(t, { kind: 'wide', heading: menuNames(t).settings, close, content });
}

export function rulesDialog(t: Translator, close: () => void): TemplateResult {
  const content = html`<tetris-app-rules></tetris-app-rules>`;
  return plainDialog(t, { kind: 'rules', heading: menuNames(t).rules, close, content });
}

export function quitQuestion(t: Translator, answer: (yes: boolean) => void): TemplateResult {
  return question(t, {
    heading: t.msg('Quit the game?', { id: 'quit.heading', desc: 'Question before the game closes' }),
    text: t.msg('The game closes, and this round is not saved.', {
      id: 'quit.text',
      desc: 'What quitting costs',
    }),
    answer,
  });
}

export function loadDialog(t: Translator, close: () => void, watchFile: () => void): TemplateResult {
  const closeOnLoad = ({ detail }: CustomEvent<Command>): unknown => detail.type === 'load' && close();
  return plainDialog(t, {
    kind: 'wide fitted',
    heading: actionNames(t).load,
    close,
    content: html`<tetris-saves
        view="list"
        .hasWatchButton=${true}
        exportparts="dialog,${prefixed('saves', 'saved-round,button')}"
        @tetris-command=${closeOnLoad}
      ></tetris-saves>
      <button slot="actions" part="button watch" @click=${watchFile}>
        ${t.msg('Watch a replay from a file', { id: 'app.watch-file', desc: 'Button under the list of saves' })}
      </button>`,
  });
}

interface ReplayDialog {
  /** Null lets the player open a file. */
  readonly replay: Replay | null;
  readonly isMatch: boolean;
  readonly onState: (event: CustomEvent<GameState>) => void;
  readonly close: () => void;
}

export function replayDialog(
  t: Translator,
  { replay, isMatch, onState, close }: ReplayDialog,
): TemplateResult {
  const figures = html`<tetris-score></tetris-score>
    <tetris-stats view="compact" exportparts=${STATS_PARTS}></tetris-stats>`;
  return plainDialog(t, {
    kind: 'wide fitted',
    heading: t.msg('Replay', { id: 'app.replay', desc: 'Heading of the dialog that plays a round again' }),
    close,
    content: html`<tetris-replay
      autoplay
      .replay=${replay}
      exportparts=${REPLAY_PARTS}
      @tetris-state=${onState}
    >
      <tetris-board exportparts=${BOARD_PARTS}></tetris-board>
      <tetris-preview></tetris-preview>
      ${isMatch ? html`<tetris-opponent exportparts=${OPPONENT_PARTS}></tetris-opponent>` : figures}
    </tetris-replay>`,
  });
}

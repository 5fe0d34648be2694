import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Command, GameState } from '@tetris-elements/protocol';
import '@tetris-elements/board';
import '@tetris-elements/opponent';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import '@tetris-elements/saves';
import '@tetris-elements/score';
import '@tetris-elements/settings';
import '@tetris-elements/stats';
import {
  BOARD_PARTS,
  OPPONENT_PARTS,
  prefixed,
  REPLAY_PARTS,
  SETTINGS_PARTS,
  STATS_PARTS,
} from '@tetris-elements/tetris-ui/card';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { homeQuestion, plainDialog, question } from '@tetris-elements/ui/dialogs';
import { menuNames } from '@tetris-elements/ui/widgets';
import { rulesDialog } from './rules-dialog.js';
import type { DialogName, Screen } from './screen.js';

const DIALOGS: Record<DialogName, (screen: Screen) => TemplateResult> = {
  load: loadDialog,
  settings: ({ t, close }) =>
    plainDialog(t, {
      kind: 'wide',
      heading: menuNames(t).settings,
      close,
      content: html`<tetris-settings exportparts=${SETTINGS_PARTS}></tetris-settings>`,
    }),
  rules: rulesDialog,
  replay: replayDialog,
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

/** The dialog that the player has opened. */
export function dialogFor(screen: Screen): unknown {
  // A page's listener may have undone the pause that was made for it.
  if (!screen.dialog || screen.state.status === 'playing') return nothing;
  return keyed(screen.dialog, DIALOGS[screen.dialog](screen));
}

function loadDialog(screen: Screen): TemplateResult {
  const { t, close } = screen;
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
      <button slot="actions" part="button watch" @click=${() => screen.watch(null)}>
        ${t.msg('Watch a replay from a file', { id: 'app.watch-file', desc: 'Button under the list of saves' })}
      </button>`,
  });
}

function replayDialog(screen: Screen): TemplateResult {
  const { t, close, replay, watchesMatch } = screen;
  const follow = ({ detail }: CustomEvent<GameState>): void => screen.noticeReplay(detail);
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
      @tetris-state=${follow}
    >
      <tetris-board exportparts=${BOARD_PARTS}></tetris-board>
      <tetris-preview></tetris-preview>
      ${watchesMatch ? html`<tetris-opponent exportparts=${OPPONENT_PARTS}></tetris-opponent>` : figures}
    </tetris-replay>`,
  });
}

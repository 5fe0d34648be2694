// Each expected error guards against a type that has silently become `any`.
import { LitElement } from 'lit';
import 'tetris-elements';
import { TetrisBoard } from 'tetris-elements/board';
import { applyInput, startRound } from 'tetris-elements/engine';
import { readLesson } from 'tetris-elements/formats';
import { GameLink, type GameState } from 'tetris-elements/protocol';
import { solve } from 'tetris-elements/solver';

const app = document.createElement('tetris-app');
export const state: GameState = app.state;
export const board: TetrisBoard | null = document.querySelector('tetris-board');
app.startLevel = 3;
app.send({ type: 'press', action: 'left' });
// @ts-expect-error: no such rules
app.rules = 'chess';
// @ts-expect-error: no such theme
app.theme = 'pink';
// @ts-expect-error: no such action
app.send({ type: 'press', action: 'jump' });
app.opponentBot = ({ placements }) => placements[0]!;
// @ts-expect-error: a bot returns a placement
app.opponentBot = () => 'left';
// @ts-expect-error: no such piece
export const held = app.state.hold === 'Q';

document.addEventListener('tetris-over', ({ detail }) => {
  detail.score.toFixed();
  // @ts-expect-error: a score is a number
  detail.score.toUpperCase();
});
app.addEventListener('tetris-save', ({ detail }) => {
  detail.round.score.toFixed();
  // @ts-expect-error: a saved round has no such field
  return detail.round.cheat;
});

applyInput(startRound({ rules: 'modern' }), { type: 'press', action: 'hold' }).round.score.toFixed();
// @ts-expect-error: no such mode
startRound({ mode: 'forever' });

// @ts-expect-error: no such status
void solve({ goalFeat: 'four' }).then(({ status }) => status === 'perhaps');
const reading = readLesson({});
// @ts-expect-error: a task has no such field
export const author = reading.ok && reading.value.lesson.tasks[0]?.author;

export class OwnPart extends LitElement {
  link = new GameLink(this, {
    // @ts-expect-error: the state has no such field
    watch: ({ lives }) => [lives],
  });
}

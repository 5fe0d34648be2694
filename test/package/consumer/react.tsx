import { createRef } from 'react';
import 'tetris-elements/react';

const ref = createRef<HTMLElementTagNameMap['tetris-app']>();

export const good = (
  <tetris-app ref={ref} rules="modern" start-level={3} ontetris-over={({ detail }) => detail.score.toFixed()}>
    <tetris-score for="lesson" className="wide" />
  </tetris-app>
);
export const tasksAsText = <emmet-game tasks='["p", "ul>li"]' />;
export const tasksAsList = <emmet-game tasks={['p', 'ul>li']} />;
// @ts-expect-error: a task is text
export const badTask = <emmet-game tasks={[1]} />;
// @ts-expect-error: no such rules
export const badValue = <tetris-app rules="chess" />;
// @ts-expect-error: a result has no such field
export const badEvent = <tetris-app ontetris-over={({ detail }) => detail.points} />;

import 'tetris-elements/vue';
import type { GlobalComponents } from 'vue';

/** What Vue checks `<tetris-app …>` in a template against. */
type Props = InstanceType<GlobalComponents['tetris-app']>['$props'];

export const good: Props = {
  rules: 'modern',
  startLevel: 3,
  onTetrisOver: ({ detail }) => detail.score.toFixed(),
};
// @ts-expect-error: no such rules
export const badValue: Props = { rules: 'chess' };
// @ts-expect-error: a result has no such field
export const badEvent: Props = { onTetrisOver: ({ detail }) => detail.points };

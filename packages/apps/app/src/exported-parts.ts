import { BLOCK_PARTS, prefixed } from '@tetris-elements/tetris-ui/card';

export const OPPONENT_PARTS = `${prefixed('opponent', 'caption,field,meter')},${BLOCK_PARTS}`;
export const STATS_PARTS = prefixed('stats', 'stat,caption,value');
export const RESULT_PARTS = [
  'dialog,dialog-heading,dialog-close,result,button,watch,leave,again,undo,next-level,fold',
  prefixed('result', 'details,chart,stats,unranked'),
  'entry:highscores-entry,confirm:highscores-button,retry:highscores-button',
].join();

/** An `exportparts` value that renames each part: `key` becomes `controls-key`. */
export function prefixed(prefix: string, names: string): string {
  return names
    .split(',')
    .map((name) => `${name}:${prefix}-${name}`)
    .join();
}

export const BLOCK_PARTS = 'block,block-i,block-o,block-t,block-s,block-z,block-j,block-l,block-x';
export const BOARD_PARTS = `field,piece,ghost,target,advice,flash,feat,trail,burst,level-up,countdown,${BLOCK_PARTS}`;
export const STATS_PARTS = prefixed('stats', 'stat,caption,value');
export const RESULT_PARTS = `dialog,dialog-heading,dialog-close,result,button,watch,leave,again,undo,fold,${prefixed('result', 'details,chart,stats,unranked')},${prefixed('highscores', 'entry')},confirm:highscores-button,retry:highscores-button`;

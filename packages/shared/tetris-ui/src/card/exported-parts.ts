/** An `exportparts` value that renames each part: `key` becomes `controls-key`. */
export function prefixed(prefix: string, names: string): string {
  return names
    .split(',')
    .map((name) => `${name}:${prefix}-${name}`)
    .join();
}

export const BLOCK_PARTS = 'block,block-i,block-o,block-t,block-s,block-z,block-j,block-l,block-x';
export const BOARD_PARTS = `field,piece,ghost,target,advice,meter,flash,feat,trail,burst,level-up,countdown,${BLOCK_PARTS}`;
export const PREVIEW_PARTS = `${prefixed('preview', 'next,hold,caption')},${BLOCK_PARTS}`;
export const SCORE_PARTS = prefixed('score', 'figure,time,caption,value,progress');
export const CONTROLS_PARTS = prefixed('controls', 'button,key');
export const REPLAY_PARTS = prefixed('replay', 'bar,button,seek,marks,legend,note');
export const SETTINGS_PARTS = `dialog,${prefixed('settings', 'sections,tabs,tab,current-tab,form,warning,group,heading,row,button')}`;
/** These include the items that the app and the lesson add to the pause menu. */
export const LAYOUT_PARTS =
  'card,stage,menu,button,resume,restart,restart-warning,retry,solution,settings,rules';

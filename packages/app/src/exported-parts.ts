/** An `exportparts` value that renames each part: `key` becomes `controls-key`. */
export function prefixed(prefix: string, names: string): string {
  return names.replace(/[\w-]+/g, `$&:${prefix}-$&`);
}

export const BLOCK_PARTS = `block${'iotszjlx'.replace(/./g, ',block-$&')}`;
export const BOARD_PARTS = `field,piece,ghost,flash,feat,${BLOCK_PARTS}`;

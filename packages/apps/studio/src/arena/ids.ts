import { compareStrings } from '@tetris-elements/store/files';

let lastTime = 0;

/** Ids begin with the time, so that their order is the order in which they were made. */
export function newId(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

export function byId(one: { id: string }, other: { id: string }): number {
  return compareStrings(one.id, other.id);
}

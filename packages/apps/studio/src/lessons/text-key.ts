import { seedOf } from '@tetris-elements/engine';

/** Names a text by its hash and its length. Stored lessons hold such keys, so the form never changes. */
export function textKey(text: string): string {
  return `${seedOf(text).toString(36)}-${text.length}`;
}

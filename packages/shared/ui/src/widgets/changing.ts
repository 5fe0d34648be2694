import { keyed } from 'lit/directives/keyed.js';

/** A text that changes while it is shown. It gets a new node each time, as a page translator replaces the old one. */
export function changing(text: string): unknown {
  return keyed(text, text);
}

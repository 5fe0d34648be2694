import { keyed } from 'lit/directives/keyed.js';

/** A text that changes while it is shown. It gets a new node each time, because a browser's page translation replaces the old node. */
export function dynamicText(text: string): unknown {
  return keyed(text, text);
}

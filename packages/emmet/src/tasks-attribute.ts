import type { AttributeReader } from '@tetris-elements/ui/attributes';

export const TASKS_READER: AttributeReader<readonly unknown[]> = {
  takes: 'an array of abbreviations, in JSON, such as ["p", "ul>li"]',
  fallback: null,
  read(text) {
    try {
      const value: unknown = JSON.parse(text);
      return Array.isArray(value) ? Object.freeze(value) : undefined;
    } catch {
      return undefined;
    }
  },
};

/** The attribute for a value of the property. An entry that is no text keeps its place, to be reported by it. */
export function tasksText(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  return JSON.stringify(value.map((entry) => (typeof entry === 'string' ? entry : null)));
}

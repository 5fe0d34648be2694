import type { Value } from '../run/types.js';
import { describeValue } from '../run/value.js';

/** What `console.log` shows for a value. It looks like JSON, but keeps what JSON would hide, such as NaN and undefined. */
export function printedText(value: unknown): string {
  try {
    return typeof value === 'object' ? textOf(describeValue(value), true) : String(value as string);
  } catch {
    return '[object]';
  }
}

function textOf(value: Value, isWhole = false): string {
  const rest = 'omitted' in value && value.omitted ? ['…'] : [];
  switch (value.type) {
    case 'boolean':
    case 'number':
      return String(value.value);
    case 'string':
      return JSON.stringify(value.value + rest.join());
    case 'array': {
      const items = [...value.items.map((item) => textOf(item)), ...rest];
      return isWhole && isBoard(value.items) ? `[\n  ${items.join(',\n  ')}\n]` : `[${items.join()}]`;
    }
    case 'object':
      return `{${[...value.entries.map(([key, part]) => `${JSON.stringify(key)}:${textOf(part)}`), ...rest].join()}}`;
    case 'function':
      return `function ${value.name}`.trim();
    case 'other':
      return value.text;
    case 'promise':
      return 'Promise';
    case 'cycle':
    case 'too-deep':
      return '…';
    default:
      return value.type;
  }
}

/** A board is printed with each row on a line of its own. */
function isBoard(rows: readonly Value[]): boolean {
  return rows.length > 1 && rows.every((row) => row.type === 'string' && row.value.length === 10);
}

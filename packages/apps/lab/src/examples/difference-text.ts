import { str, type Translator } from '@tetris-elements/i18n';
import { pathText, shortText } from '../output/value-text.js';
import type { Value } from '../run/types.js';
import { findDifference, type Difference } from './difference.js';
import { kindOf } from './picture.js';

/** One sentence on how two values differ. There is none where a look at them is enough, as for 30 and 60. */
export function differenceText(expected: Value, returned: Value, t: Translator): string | undefined {
  const { msg } = t;
  const difference = findDifference(expected, returned);
  if (!difference) return undefined;
  const { path } = difference;
  const what = whatText(difference, t);
  const column = difference.kind === 'character' ? difference.index : undefined;
  const [index] = path;
  if (path.length === 1 && hasRows(expected)) {
    return column === undefined
      ? msg(str`First difference in row ${index} of the result: ${what}`, {
          id: 'lab.difference.in-row',
          desc: '{1} is a sentence on a difference',
        })
      : msg(str`First difference in row ${index}, column ${column} of the result: ${what}`, {
          id: 'lab.difference.in-cell',
          desc: '{2} is a sentence on a difference',
        });
  }
  const steps = column === undefined ? path : [...path, column];
  if (!steps.length) return difference.kind === 'value' && !isNotANumber(returned) ? undefined : what;
  const [step] = steps;
  if (steps.length === 1 && typeof step === 'number') {
    return msg(str`First difference at index ${step}: ${what}`, {
      id: 'lab.difference.at-index',
      desc: '{1} is a sentence on a difference',
    });
  }
  const place = pathText(steps).replace(/^\./, '');
  return msg(str`First difference at ${place}: ${what}`, {
    id: 'lab.difference.at-path',
    desc: '{0} is code such as cells[2], and {1} is a sentence on a difference',
  });
}

const hasRows = (value: Value): boolean => kindOf(value) === 'board' || kindOf(value) === 'shape';
const isNotANumber = (value: Value): boolean => value.type === 'number' && Number.isNaN(value.value);

function whatText(difference: Difference, t: Translator): string {
  const { msg } = t;
  const { expected, returned } = difference;
  const instead = (wanted: string, came: string) =>
    msg(str`Expected ${wanted}, but got ${came}.`, {
      id: 'lab.difference.instead',
      desc: 'Two values such as 3, or two types such as “a number”',
    });
  if (isNotANumber(returned)) {
    return msg('NaN means “not a number”, and often comes from calculating with undefined.', {
      id: 'lab.difference.nan',
      desc: 'NaN and undefined are code',
    });
  }
  switch (difference.kind) {
    case 'type':
      return instead(typeText(expected, t), typeText(returned, t));
    case 'value':
      return instead(shortText(expected), shortText(returned));
    case 'character': {
      const at = (value: Value) => JSON.stringify(value.type === 'string' && value.value[difference.index]);
      return instead(at(expected), at(returned));
    }
    case 'length':
      return lengthText(difference, t);
    case 'order':
      return hasRows(expected)
        ? msg('The rows are right, but their order is not.', {
            id: 'lab.difference.row-order',
            desc: 'Of a board',
          })
        : msg('The items are right, but their order is not.', {
            id: 'lab.difference.order',
            desc: 'Of an array',
          });
    case 'missing-key': {
      const key = JSON.stringify(difference.key);
      return msg(str`The property ${key} is missing.`, {
        id: 'lab.difference.missing-key',
        desc: 'Of an object',
      });
    }
    case 'extra-key': {
      const key = JSON.stringify(difference.key);
      return msg(str`The property ${key} should not be there.`, {
        id: 'lab.difference.extra-key',
        desc: 'Of an object',
      });
    }
  }
}

function lengthText(
  { expected, surplus, path }: Extract<Difference, { kind: 'length' }>,
  t: Translator,
): string {
  const amount = amountText(expected, Math.abs(surplus), t);
  if (path.length) {
    return surplus < 0
      ? t.msg(str`${amount} too few.`, {
          id: 'lab.difference.part-too-few',
          desc: 'After a place. {0} is an amount such as “1 character”',
        })
      : t.msg(str`${amount} too many.`, {
          id: 'lab.difference.part-too-many',
          desc: 'After a place. {0} is an amount such as “1 character”',
        });
  }
  return surplus < 0
    ? t.msg(str`Your result has ${amount} too few.`, {
        id: 'lab.difference.too-few',
        desc: '{0} is an amount such as “1 row”',
      })
    : t.msg(str`Your result has ${amount} too many.`, {
        id: 'lab.difference.too-many',
        desc: '{0} is an amount such as “1 row”',
      });
}

function amountText(whole: Value, count: number, { msg }: Translator): string {
  if (whole.type === 'string') {
    return count === 1
      ? msg(str`${count} character`, { id: 'lab.amount.characters.one', desc: 'Of a string' })
      : msg(str`${count} characters`, { id: 'lab.amount.characters.other', desc: 'Of a string' });
  }
  if (hasRows(whole)) {
    return count === 1
      ? msg(str`${count} row`, { id: 'lab.amount.rows.one', desc: 'Of a board' })
      : msg(str`${count} rows`, { id: 'lab.amount.rows.other', desc: 'Of a board' });
  }
  return count === 1
    ? msg(str`${count} item`, { id: 'lab.amount.items.one', desc: 'Of an array' })
    : msg(str`${count} items`, { id: 'lab.amount.items.other', desc: 'Of an array' });
}

function typeText(value: Value, { msg }: Translator): string {
  switch (value.type) {
    case 'number':
      return msg('a number', { id: 'lab.type.number', desc: 'Fills “Expected …, but got …”' });
    case 'string':
      return msg('text in quotation marks', { id: 'lab.type.string', desc: 'Fills “Expected …, but got …”' });
    case 'boolean':
      return msg('a boolean (true or false)', {
        id: 'lab.type.boolean',
        desc: 'Fills “Expected …, but got …”',
      });
    case 'array':
      return msg('an array', { id: 'lab.type.array', desc: 'Fills “Expected …, but got …”' });
    case 'object':
      return msg('an object', { id: 'lab.type.object', desc: 'Fills “Expected …, but got …”' });
    case 'function':
      return msg('a function that was not called', {
        id: 'lab.type.function',
        desc: 'Fills “Expected …, but got …”',
      });
    default:
      return shortText(value);
  }
}

import { readFileSync } from 'node:fs';

const code = (text) => (text ? `\`${text.replace(/\s+/g, ' ')}\`` : '');
const prose = (text) => text.replace(/\s+/g, ' ');
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

/** Prettier would pad each row to the width of the longest. */
function table(headings, items, cellsOf) {
  if (items.length === 0) return [];
  const rows = items.map((item) => [...cellsOf(item), prose(item.description)]);
  const head = [...headings, 'description'];
  return ['<!-- prettier-ignore -->', ...[head, head.map(() => '-'), ...rows].map(row)].join('\n');
}

function signature({ name, parameters = [], return: result }) {
  const list = parameters.map((each) => `${each.name}${each.optional ? '?' : ''}: ${each.type.text}`);
  return `${name}(${list.join(', ')})${result.type.text === 'void' ? '' : `: ${result.type.text}`}`;
}

/** An attribute's property, with its type where the attribute's text becomes a list or an object. */
function propertyOf({ fieldName, type }, members) {
  const field = members.find(({ name }) => name === fieldName);
  const isParsed = field && type.text === 'string' && !field.type.text.startsWith('string');
  return isParsed ? `${fieldName}: ${field.type.text}` : fieldName;
}

const detailOf = ({ type }) => /^CustomEvent<(.*)>$/s.exec(type.text)?.[1];
const nameAlone = ({ name }) => [code(name) || 'default'];
const customPropertyCells = (one) => [one.name, one.syntax, one.default].map(code);
const linkTo = (tag) => `[\`<${tag}>\`](#${tag})`;

/** The elements that a newcomer needs first. The others follow in the order of their entries. */
const FIRST = ['tetris-app', 'tetris-game', 'tetris-board'];
const rank = ({ tagName }) => (FIRST.includes(tagName) ? FIRST.indexOf(tagName) : FIRST.length);

function section(element, themeProperties) {
  const { attributes, members, events, slots, cssParts, cssProperties } = element;
  const entry = element.path.replace(/^dist\/lib(.*)\.js$/, 'tetris-elements$1');
  const example = readFileSync(element.demos[0].url, 'utf8').trim();
  return [
    `## \`<${element.tagName}>\``,
    prose(element.description),
    `Class ${code(element.name)}, from ${code(entry)}.`,
    `<!-- prettier-ignore -->\n\`\`\`html\n${example}\n\`\`\``,
    table(['attribute', 'takes', 'default', 'property'], attributes, (one) =>
      [one.name, one.type.text, one.default, propertyOf(one, members)].map(code),
    ),
    table(
      ['property', 'type', 'default'],
      members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
      (one) => [code(one.name), code(one.type.text), one.readonly ? 'read only' : code(one.default)],
    ),
    table(
      ['method'],
      members.filter(({ kind }) => kind === 'method'),
      (method) => [code(signature(method))],
    ),
    table(['event', '`detail`'], events, (event) => [event.name, detailOf(event)].map(code)),
    table(['slot'], slots, nameAlone),
    table(['part'], cssParts, nameAlone),
    table(
      ['custom property', 'takes', 'default'],
      cssProperties.filter(({ name }) => !themeProperties.some((themed) => themed.name === name)),
      customPropertyCells,
    ),
  ].flat();
}

/** The reference page, in Markdown. Each element's section is complete but for the theme properties, which all share. */
export function referencePage({ modules }, themeProperties) {
  const elements = modules
    .flatMap(({ path, declarations }) => declarations.map((element) => ({ ...element, path })))
    .sort((a, b) => rank(a) - rank(b));
  return [
    '# Element reference',
    '<!-- Generated from the JSDoc of the elements and from examples/elements/ by `npm run reference`. -->',
    [...elements.map(({ tagName }) => linkTo(tagName)), '[theme properties](#theme-properties)'].join(', '),
    'Each example is complete: put it on a page that is served beside the script that it names. An attribute without a default is unset. For a custom property, `*` means any CSS value that suits its purpose.',
    '[Embedding](embedding.md) has the commands and all fields of the state, and [Exports](exports.md) the types. Tools find this page as `custom-elements.json`.',
    ...elements.flatMap((element) => section(element, themeProperties)),
    '## Theme properties',
    'They apply to all elements that show something. [Theming](theming.md#properties) shows how to set them.',
    table(['custom property', 'takes', 'in `bib`'], themeProperties, customPropertyCells),
  ].join('\n\n');
}

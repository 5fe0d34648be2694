// The manual's folder `elements`: a page for each element, their list, and the theme properties.
import { readFileSync } from 'node:fs';

const code = (text) => (text ? `\`${text.replace(/\s+/g, ' ')}\`` : '');
const prose = (text) => text.replace(/\s+/g, ' ');
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

const GENERATED =
  '<!-- Generated from the JSDoc of the elements and from examples/elements/ by `npm run reference`. -->';

/** Prettier would pad each row to the width of the longest. */
const table = (head, rows) =>
  ['<!-- prettier-ignore -->', ...[head, head.map(() => '-'), ...rows].map(row)].join('\n');

/** A heading and a table, whose second column is each item's description. Without items it is left out. */
function section(title, [name, ...headings], items, cellsOf, note = []) {
  if (items.length === 0) return [];
  const rows = items.map((item) => cellsOf(item).toSpliced(1, 0, prose(item.description)));
  return [`## ${title}`, note, table([name, 'description', ...headings], rows)].flat();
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
const ANY_VALUE = '`*` means any CSS value that suits the purpose.';

/** The elements that a newcomer needs first. The others follow by their names. */
const FIRST = ['app', 'game', 'board', 'preview', 'score', 'controls', 'layout'].map(
  (name) => `tetris-${name}`,
);
const rank = ({ tagName }) => (FIRST.includes(tagName) ? FIRST.indexOf(tagName) : FIRST.length);

/** The manifest's elements in the order of the manual, each with the `path` of its entry. */
export const elementsIn = ({ modules }) =>
  modules
    .flatMap(({ path, declarations }) => declarations.map((element) => ({ ...element, path })))
    .sort((a, b) => rank(a) - rank(b) || a.tagName.localeCompare(b.tagName, 'en'));

function elementPage(element, themeProperties) {
  const { attributes, members, events, slots, cssParts, cssProperties } = element;
  const entry = element.path.replace(/^dist\/lib(.*)\.js$/, 'tetris-elements$1');
  const example = readFileSync(element.demos[0].url, 'utf8').trim();
  const isThemed = ({ name }) => themeProperties.some((themed) => themed.name === name);
  return [
    `# \`<${element.tagName}>\``,
    GENERATED,
    prose(element.description),
    '## Example',
    `<!-- prettier-ignore -->\n\`\`\`html live\n${example}\n\`\`\``,
    `This code is complete on a page that is served beside the script that it names. With a bundler, import ${code(entry)}, which exports the class ${code(element.name)}.`,
    section('Attributes', ['attribute', 'takes', 'default', 'property'], attributes, (one) =>
      [one.name, one.type.text, one.default, propertyOf(one, members)].map(code),
    ),
    section(
      'Properties',
      ['property', 'type', 'default'],
      members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
      (one) => [code(one.name), code(one.type.text), one.readonly ? 'read only' : code(one.default)],
    ),
    section(
      'Methods',
      ['method'],
      members.filter(({ kind }) => kind === 'method'),
      (method) => [code(signature(method))],
    ),
    section('Events', ['event', '`detail`'], events, (event) => [event.name, detailOf(event)].map(code)),
    section('Slots', ['slot'], slots, nameAlone),
    section('Parts', ['part'], cssParts, nameAlone),
    section(
      'Custom properties',
      ['custom property', 'takes', 'default'],
      cssProperties.filter((one) => !isThemed(one)),
      customPropertyCells,
      ANY_VALUE,
    ),
    cssProperties.some(isThemed)
      ? 'The [theme properties](theme-properties.md) apply to this element too.'
      : [],
  ];
}

const listPage = (elements) => [
  '# Elements',
  GENERATED,
  'Each page has a live example with its complete code. Tools find the same facts in `custom-elements.json`.',
  table(
    ['element', 'what it is'],
    elements.map(({ tagName, description }) => [
      `[\`<${tagName}>\`](${tagName}.md)`,
      prose(description).split(/(?<=\.) /)[0],
    ]),
  ),
  'All that show something share one look:',
  '- [Theme properties](theme-properties.md): their colours, shapes and type',
];

const themePage = (themeProperties) => [
  '# Theme properties',
  GENERATED,
  'They apply to all elements that show something. [Restyle it](../restyle/theming.md) shows how to set them.',
  section(
    'Custom properties',
    ['custom property', 'takes', 'in `bib`'],
    themeProperties,
    customPropertyCells,
    ANY_VALUE,
  ),
];

/** Each page's Markdown, by its path. */
export function referencePages(manifest, themeProperties) {
  const elements = elementsIn(manifest);
  const pages = [
    ['index', listPage(elements)],
    ['theme-properties', themePage(themeProperties)],
    ...elements.map((element) => [element.tagName, elementPage(element, themeProperties)]),
  ];
  return Object.fromEntries(
    pages.map(([name, blocks]) => [`docs/elements/${name}.md`, blocks.flat().join('\n\n')]),
  );
}

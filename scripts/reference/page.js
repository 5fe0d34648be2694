const code = (text) => (text ? `\`${text.replace(/\s+/g, ' ')}\`` : '');
const prose = (text = '') => text.replace(/\s+/g, ' ');
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function table(headings, items, cellsOf) {
  if (items.length === 0) return [];
  const rows = items.map((item) => [...cellsOf(item), prose(item.description)]);
  const head = [...headings, ''];
  return [[head, head.map(() => '-'), ...rows].map(row).join('\n')];
}

const signature = ({ name, parameters = [] }) =>
  `${name}(${parameters.map((parameter) => parameter.name + (parameter.optional ? '?' : '')).join(', ')})`;

const detailOf = ({ type }) => /^CustomEvent<(.*)>$/s.exec(type?.text)?.[1];
const isThemed = (property) => 'default' in property;

function section(path, element) {
  const { attributes, members, events, slots, cssParts, cssProperties } = element;
  const entry = path.replace(/^dist\/lib(.*)\.js$/, 'tetris-elements$1');
  const fields = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');
  return [
    `## \`<${element.tagName}>\``,
    prose(element.description),
    `Class ${code(element.name)}, from ${code(entry)}.`,
    ...table(['attribute', 'property', 'takes'], attributes, ({ name, fieldName, type }) =>
      [name, fieldName, type?.text].map(code),
    ),
    ...table(['property', 'type'], fields, ({ name, type, readonly }) => [
      code(name) + (readonly ? ' (read only)' : ''),
      code(type?.text),
    ]),
    ...table(['method'], methods, (method) => [code(signature(method))]),
    ...table(['event', '`detail`'], events, (event) => [event.name, detailOf(event)].map(code)),
    ...table(['slot'], slots, ({ name }) => [code(name) || 'default']),
    ...table(['part'], cssParts, ({ name }) => [code(name)]),
    ...table(
      ['custom property'],
      cssProperties.filter((one) => !isThemed(one)),
      ({ name }) => [code(name)],
    ),
  ];
}

/** The reference page, in Markdown. */
export function referencePage({ modules }) {
  const elements = modules.flatMap((module) => module.declarations);
  const themed = new Map(
    elements.flatMap(({ cssProperties }) => cssProperties.filter(isThemed)).map((one) => [one.name, one]),
  );
  return [
    '# Element reference',
    '<!-- Generated from the JSDoc of the elements by `npm run reference`. -->',
    [
      ...elements.map(({ tagName }) => `[\`<${tagName}>\`](#${tagName})`),
      '[theme properties](#theme-properties)',
    ].join(', '),
    'Editors and other tools find the same facts in `custom-elements.json`. Lists of values may grow.',
    ...modules.flatMap(({ path, declarations }) => declarations.flatMap((element) => section(path, element))),
    '## Theme properties',
    'Set these on an element or on any ancestor. They are stronger than the theme.',
    ...table(['custom property', 'in `bib`'], [...themed.values()], (one) =>
      [one.name, one.default].map(code),
    ),
  ].join('\n\n');
}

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

/** What a later element shares with an earlier one is told only there, so the most general ones lead. */
const FIRST = ['tetris-game', 'tetris-board'];
const rank = ({ tagName }) => (FIRST.includes(tagName) ? FIRST.indexOf(tagName) : FIRST.length);

const linkTo = (tag) => `[\`<${tag}>\`](#${tag})`;

/** An element's tables, each as `{plural, headings, items, cellsOf}`. */
function tablesOf({ attributes, members, events, slots, cssParts, cssProperties }) {
  const nameAlone = ({ name }) => [code(name) || 'default'];
  return [
    {
      plural: 'Attributes',
      headings: ['attribute', 'property', 'takes'],
      items: attributes,
      cellsOf: ({ name, fieldName, type }) => [name, fieldName, type?.text].map(code),
    },
    {
      plural: 'Properties',
      headings: ['property', 'type'],
      items: members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
      cellsOf: ({ name, type, readonly }) => [
        code(name) + (readonly ? ' (read only)' : ''),
        code(type?.text),
      ],
    },
    {
      plural: 'Methods',
      headings: ['method'],
      items: members.filter(({ kind }) => kind === 'method'),
      cellsOf: (method) => [code(signature(method))],
    },
    {
      plural: 'Events',
      headings: ['event', '`detail`'],
      items: events,
      cellsOf: (event) => [event.name, detailOf(event)].map(code),
    },
    { plural: 'Slots', headings: ['slot'], items: slots, cellsOf: nameAlone },
    { plural: 'Parts', headings: ['part'], items: cssParts, cellsOf: nameAlone },
    {
      plural: 'Custom properties',
      headings: ['custom property'],
      items: cssProperties.filter((one) => !isThemed(one)),
      cellsOf: nameAlone,
    },
  ];
}

/**
 * A table of the rows that are new, and a line for those that an earlier element has.
 *
 * @param {Map<string, string>} homes For each row so far, the tag under which it stands. New rows are added.
 */
function withoutRepeats(tag, { plural, headings, items, cellsOf }, homes) {
  const own = [];
  const namesByHome = {};
  for (const item of items) {
    const key = row([plural, ...cellsOf(item), prose(item.description)]);
    if (homes.has(key)) {
      (namesByHome[homes.get(key)] ??= []).push(code(item.name) || 'default');
    } else {
      homes.set(key, tag);
      own.push(item);
    }
  }
  const shared = Object.entries(namesByHome).map(
    ([home, names]) => `- ${plural} as on ${linkTo(home)}: ${names.join(', ')}`,
  );
  return { tables: table(headings, own, cellsOf), shared };
}

function section(element, homes) {
  const entry = element.path.replace(/^dist\/lib(.*)\.js$/, 'tetris-elements$1');
  const contents = tablesOf(element).map((each) => withoutRepeats(element.tagName, each, homes));
  return [
    `## \`<${element.tagName}>\``,
    prose(element.description),
    `Class ${code(element.name)}, from ${code(entry)}.`,
    contents.flatMap(({ shared }) => shared).join('\n'),
    ...contents.flatMap(({ tables }) => tables),
  ];
}

/** The reference page, in Markdown. */
export function referencePage({ modules }) {
  const elements = modules
    .flatMap(({ path, declarations }) => declarations.map((element) => ({ ...element, path })))
    .sort((a, b) => rank(a) - rank(b));
  const homes = new Map();
  const themed = new Map(
    elements.flatMap(({ cssProperties }) => cssProperties.filter(isThemed)).map((one) => [one.name, one]),
  );
  return [
    '# Element reference',
    '<!-- Generated from the JSDoc of the elements by `npm run reference`. -->',
    [...elements.map(({ tagName }) => linkTo(tagName)), '[theme properties](#theme-properties)'].join(', '),
    '[Embedding](embedding.md) has the commands, the state and the fields of the events. Tools find this page as `custom-elements.json`.',
    ...elements.flatMap((element) => section(element, homes)),
    '## Theme properties',
    '[Theming](theming.md#properties) shows how to set them.',
    ...table(['custom property', 'in `bib`'], [...themed.values()], (one) =>
      [one.name, one.default].map(code),
    ),
  ].join('\n\n');
}

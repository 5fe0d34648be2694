// Declarations follow the box model from the outside in (U12). Sort them by hand: `--fix` damages a `css` template's placeholders.

const SIDES = [
  'block',
  'block-start',
  'block-end',
  'inline',
  'inline-start',
  'inline-end',
  'top',
  'right',
  'bottom',
  'left',
];

/** A shorthand, and then its longhands. @type {(name: string, parts: string[]) => string[]} */
const family = (name, parts) => [name, ...parts.map((part) => `${name}-${part}`)];

const position = [
  'position',
  ...family('inset', SIDES),
  'top',
  'right',
  'bottom',
  'left',
  'z-index',
  'float',
  'clear',
];
const layout = [
  'display',
  ...family('flex', ['flow', 'direction', 'wrap', 'grow', 'shrink', 'basis']),
  ...family('grid', ['template', 'template-areas', 'template-rows', 'template-columns']),
  ...['auto-flow', 'auto-rows', 'auto-columns', 'area', 'row', 'column'].map((part) => `grid-${part}`),
  ...['gap', 'row-gap', 'column-gap', 'order'],
  ...['place', 'align', 'justify'].flatMap((axis) => [`${axis}-content`, `${axis}-items`, `${axis}-self`]),
];
const size = [
  'box-sizing',
  'width',
  'min-width',
  'max-width',
  'height',
  'min-height',
  'max-height',
  'aspect-ratio',
];
const border = family('border', [
  'width',
  'style',
  'color',
  ...SIDES,
  'bottom-width',
  'radius',
  'collapse',
  'spacing',
]);

const groups = [['all'], position, layout, size, family('margin', SIDES), border, family('padding', SIDES)];

export default {
  customSyntax: 'postcss-lit',
  plugins: ['stylelint-order'],
  rules: {
    'order/order': ['custom-properties', 'declarations'],
    'order/properties-order': [
      groups.map((properties) => ({ properties, order: 'flexible' })),
      { unspecified: 'bottom' },
    ],
  },
};

// U12: in css`` templates, declarations follow the box model from the outside in. --fix sorts them.
// Within a group any order is fine and is kept, so a shorthand never overtakes its longhand.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import postcss from 'postcss';
import { parseSync, Visitor } from 'vite';
import { filesIn } from '../files.js';

const GROUPS = [
  ['custom properties', /^(--|all$)/],
  ['position', /^(position|inset|top|right|bottom|left|z-index|float|clear)\b/],
  ['layout', /^(display|flex|grid|gap|row-gap|column-gap|align|justify|place|order)\b/],
  ['size', /^(box-sizing|aspect-ratio|(min-|max-)?(width|height|inline-size|block-size))$/],
  ['margin', /^margin\b/],
  ['border', /^border\b/],
  ['padding', /^padding\b/],
  ['the rest', /./],
];
const rankOf = ({ prop }) => GROUPS.findIndex(([, pattern]) => pattern.test(prop));

/** Each css`` text, with its holes masked by comments of the same length, so that offsets stay true. */
function stylesIn(path, code) {
  const styles = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.name !== 'css') return;
      const offset = quasi.start + 1;
      let css = code.slice(offset, quasi.end - 1);
      // In a TypeScript tree, the range of a template's text includes the `${` and `}` around it.
      quasi.expressions.forEach((_, index) => {
        const [from, to] = [quasi.quasis[index].end - 2 - offset, quasi.quasis[index + 1].start + 1 - offset];
        css = `${css.slice(0, from)}/*${'$'.repeat(to - from - 4)}*/${css.slice(to)}`;
      });
      // A lone value, as in css`1px`, is no style sheet.
      if (css.includes(';')) styles.push({ css, offset });
    },
  }).visit(parseSync(path, code).program);
  return styles;
}

/** The unbroken runs of declarations, each with the comments above it. A nested rule or a hole ends a run. */
function runsIn({ css, offset }, path) {
  const runs = [];
  const collect = ({ nodes }) => {
    let start;
    runs.push([]);
    for (const node of nodes) {
      start ??= offset + node.source.start.offset;
      if (node.type === 'comment' && !/^\$*$/.test(node.text)) continue;
      if (node.type === 'decl')
        runs.at(-1).push({ prop: node.prop, start, end: offset + node.source.end.offset });
      else {
        if (node.nodes) collect(node);
        runs.push([]);
      }
      start = undefined;
    }
  };
  collect(postcss.parse(css, { from: path }));
  return runs;
}

const { values, positionals } = parseArgs({ options: { fix: { type: 'boolean' } }, allowPositionals: true });

for (const path of positionals.length ? positionals : filesIn('packages', '.ts')) {
  const code = readFileSync(path, 'utf8');
  let fixed = code;
  const runs = stylesIn(path, code).flatMap((style) => runsIn(style, path));
  // From the end of the file, so that an edit moves nothing that is still to come.
  for (const run of runs.filter((run) => run.length > 1).sort((a, b) => b[0].start - a[0].start)) {
    const sorted = run.toSorted((a, b) => rankOf(a) - rankOf(b));
    const wrong = run.findIndex((declaration, index) => declaration !== sorted[index]);
    if (wrong < 0) continue;
    for (let index = run.length - 1; index >= wrong; index--) {
      const text = code.slice(sorted[index].start, sorted[index].end).replace(/;?$/, ';');
      fixed = fixed.slice(0, run[index].start) + text + fixed.slice(run[index].end);
    }
    if (values.fix) continue;
    const line = code.slice(0, sorted[wrong].start).split('\n').length;
    console.error(`${path}:${line}: ${sorted[wrong].prop} belongs before ${run[wrong].prop}`);
    process.exitCode = 1;
  }
  if (values.fix && fixed !== code) writeFileSync(path, fixed);
}

if (process.exitCode) {
  console.error(`The order is ${GROUPS.map(([name]) => name).join(', ')}. \`npm run format\` sorts it.`);
}

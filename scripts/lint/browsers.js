// Checks the sources against MDN's compatibility data: they may use nothing that the oldest browsers in the manual lack.
// It sees CSS properties, keywords, functions, units, selectors and at-rules, and what TypeScript knows as built in.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import ts from 'typescript';

const data = createRequire(import.meta.url)('browser-compat-data');

const [, chrome, firefox, safari] =
  /Chrome and Edge ([\d.]*\d), Firefox ([\d.]*\d) and Safari ([\d.]*\d)/.exec(
    readFileSync('docs/page/embedding.md', 'utf8'),
  ) ?? [];
if (!chrome) throw new Error('docs/page/embedding.md no longer names the oldest browsers.');
const OLDEST = { chrome, firefox, safari };

/** Everything works in a browser that lacks one of these. */
const OPTIONAL = new Set([
  '@page',
  'AudioParam.automationRate',
  'font-family: ui-monospace',
  'font-size-adjust',
  'forced-color-adjust',
  'scrollbar-color',
  'scrollbar-width',
  // These stand beside their form with -webkit-.
  'print-color-adjust',
  'user-select',
]);

/**
 * The browsers that lack a feature, each with the version that brings it.
 *
 * @param {any} feature
 */
function lacking(feature) {
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const support = [feature?.__compat?.support[browser] ?? []].flat();
    const versions = support
      .filter((entry) => entry.version_added && !entry.flags && !entry.prefix && !entry.alternative_name)
      .map((entry) => Number(entry.version_added.replace('≤', '')));
    const isThere = !support.length || versions.some((version) => version <= Number(oldest));
    return isThere
      ? []
      : `${browser} ${Math.min(...versions.filter(Boolean))
          .toString()
          .replace('Infinity', 'none')}`;
  });
}

/**
 * @param {string} text
 * @returns {Generator<[string, unknown]>}
 */
function* cssFeatures(text) {
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  const css = text.replace(/\/\*.*?\*\//gs, '');
  for (const [, name, value] of css.matchAll(/(?<![\w-])([a-z][a-z-]*):\s([^;{}]*);/g)) {
    yield [name, properties[name]];
    for (const [word] of value.matchAll(/(?<![\w-])[a-z][a-z-]*/g))
      yield [`${name}: ${word}`, properties[name]?.[word]];
    for (const [, call] of value.matchAll(/([a-z-]+)\(/g))
      yield [
        `${call}()`,
        types[call] ??
          types.color[call] ??
          types.gradient[call] ??
          types['easing-function'][`${call}-function`],
      ];
    for (const [, unit] of value.matchAll(/\d([a-z]+)/g)) yield [`the unit ${unit}`, types.length[unit]];
  }
  for (const [selector, name] of css.matchAll(/::?([a-z][a-z-]*)/g)) yield [selector, selectors[name]];
  for (const [rule, name] of css.matchAll(/@([a-z-]+)/g)) yield [rule, atRules[name]];
  for (const [, name] of css.matchAll(/\(([a-z-]+):/g)) yield [`@media (${name})`, atRules.media[name]];
  if (css.includes('&')) yield ['nested rules', selectors.nesting];
}

/**
 * @param {ts.Identifier | ts.PrivateIdentifier} name
 * @returns {Generator<[string, unknown]>}
 */
function* builtInFeatures(name) {
  const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
  const { api } = data;
  const builtIns = { ...data.javascript.builtins, ...data.javascript.builtins.Intl };
  if (!ts.isInterfaceDeclaration(declaration.parent))
    return yield [name.text, api[name.text] ?? builtIns[name.text] ?? api.Window[name.text]];
  const owner = declaration.parent.name.text.replace(/^Readonly|Constructor$/g, '');
  // MDN lists the members of a mixin under the interfaces that have it.
  const owners =
    api[owner] || builtIns[owner]
      ? [api[owner] ?? builtIns[owner]]
      : [api.Element, api.HTMLElement, api.Document, api.Navigator];
  yield [`${owner}.${name.text}`, owners.find((each) => each[name.text])?.[name.text]];
}

/** @param {ts.Node} node */
function featuresOf(node) {
  if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css')
    return cssFeatures(node.template.getText());
  if (ts.isPropertyAccessExpression(node)) return builtInFeatures(node.name);
  const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
  return isCall && ts.isIdentifier(node.expression) ? builtInFeatures(node.expression) : [];
}

const { fileNames, options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
  ts.sys,
  '.',
);
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

/** @type {Set<string>} */
const problems = new Set();
for (const path of fileNames) {
  /** @param {ts.Node} node */
  const visit = (node) => {
    for (const [name, feature] of featuresOf(node)) {
      const browsers = OPTIONAL.has(name) || OPTIONAL.has(name.split(': ')[0]) ? [] : lacking(feature);
      if (browsers.length) problems.add(`${path} uses ${name}, which came with ${browsers.join(', ')}.`);
    }
    ts.forEachChild(node, visit);
  };
  visit(/** @type {ts.SourceFile} */ (program.getSourceFile(path)));
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.size ? 1 : 0;

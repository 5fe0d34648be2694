import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.{js,ts}', '**/test/**'];
const pure = 'The engine is pure: time and randomness are its inputs, and it knows no page.';

const message = 'CallExpression:matches([callee.name="msg"], [callee.property.name="msg"])';
const sourceRules = [
  ...['id', 'desc'].map((option) => ({
    selector: `${message}:not(:has(Property[key.name="${option}"]))`,
    message: `A message needs its ${option}, for the translator.`,
  })),
  { selector: `${message} > [tag.name="html"]`, message: 'A translation must stay text: use str.' },
  {
    selector: `${message} > [tag.name="str"] > TemplateLiteral > TemplateElement[tail=false][value.raw=/^\\s*$/]:not(:first-child)`,
    message: 'The extractor merges placeholders with only white space between them: join the values first.',
  },
  {
    selector: 'ImportExpression:not([source.value=/^dexie/])',
    message: 'No code arrives later: a page may be offline by then.',
  },
];

const host = 'Prototype.js on a host page replaces or deletes this.';
const hostPageRules = [
  {
    selector: 'MemberExpression[object.name="Array"][property.name="from"]',
    message: `${host} Use [...items].map() or [...Array(length)].map().`,
  },
  {
    selector: 'CallExpression[callee.property.name="entries"][arguments.length=0]',
    message: `${host} Use forEach() for a list, and a Map as it is.`,
  },
  { selector: 'CallExpression[callee.property.name="scrollTo"]', message: `${host} Use scroll().` },
  { selector: 'ForInStatement', message: 'A host page may add to the prototypes. Use Object.keys().' },
];

export default defineConfig(
  globalIgnores(['dist/', 'packages/shared/i18n/src/generated/']),
  js.configs.recommended,
  typescript.configs.recommended,
  lit.configs['flat/recommended'],
  wc.configs['flat/recommended'],
  {
    languageOptions: { globals: globals.browser },
    settings: { wc: { elementBaseClasses: ['LitElement'] } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-console': ['error', { allow: ['warn'] }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['packages/**'], ignores: tests, rules: { 'no-restricted-syntax': ['error', ...sourceRules] } },
  {
    files: ['packages/**'],
    // These never run in a host's page.
    ignores: [...tests, 'packages/apps/{arena,studio}/**', 'packages/core/bots/examples/**'],
    rules: { 'no-restricted-syntax': ['error', ...sourceRules, ...hostPageRules] },
  },
  {
    files: ['packages/core/formats/src/version-*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!valibot$|./version-)',
              message: 'A released format must not follow a live constant.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['packages/core/engine/**'],
    // `slices.ts` is no part of the rules. It is an entry of its own, which runs their long searches.
    ignores: [...tests, 'packages/core/engine/src/slices.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...Object.keys({ ...globals.browser, ...globals.node }), 'Date', 'globalThis']
          .filter((name) => name !== 'structuredClone')
          .map((name) => ({ name, message: pure })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: pure }],
    },
  },
  {
    files: tests,
    languageOptions: { globals: globals.mocha },
    // Chai's `expect(x).to.be.true` is a bare expression, and tests hand over values of the wrong type.
    rules: { '@typescript-eslint/no-unused-expressions': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
  {
    files: [
      '*.{js,mjs,ts}',
      'scripts/**',
      'examples/**',
      'packages/apps/arena/src/cli/**',
      'test/{e2e,package}/**',
      'test/stress/*.js',
    ],
    languageOptions: { globals: globals.node },
  },
  { files: ['scripts/**', 'examples/**', 'test/stress/run.js'], rules: { 'no-console': 'off' } },
);

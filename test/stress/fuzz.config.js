// The element test runner, for the parsers that need a browser, with the seed and effort that run.js hands over.
import usual from '../../web-test-runner.config.mjs';

const HOUR = 3_600_000;

export default {
  ...usual,
  rootDir: process.cwd(),
  files: [
    'packages/shared/i18n/src/language-file.test.ts',
    'packages/elements/game/src/round-attributes.test.ts',
  ],
  testRunnerHtml: (framework) =>
    `<!doctype html><body><script>window.FUZZ = '${process.env.FUZZ}'</script><script type="module" src="${framework}"></script>`,
  testFramework: { config: { timeout: HOUR } },
  testsFinishTimeout: HOUR,
};

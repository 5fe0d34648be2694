import { coverageOf, coverageText, isBuiltIn, missingText, Translator } from '@tetris-elements/i18n';
import { Languages } from '../element/languages.js';

// Tells the page's author how much a file of the page covers.
Languages.onPageFile = (tag, url, catalogs) => {
  const english = new Translator();
  for (const lang of catalogs.keys()) {
    const coverage = coverageOf(lang, catalogs, tag);
    if (isBuiltIn(lang) || !coverage.missing.length) continue;
    // eslint-disable-next-line no-console -- A file with gaps is no error, so this is no warning.
    console.info(
      `<${tag}>: ${url} (${lang}): ${coverageText(english, coverage)} ${missingText(english, coverage)}`,
    );
  }
};

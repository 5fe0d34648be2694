import { coverageOf, coverageText, isBuiltIn, missingText, Translator } from '@tetris-elements/i18n';
import { Languages } from '../element/languages.js';

// A file with gaps is no error, so the page's author gets a note on the console and no `tetris-error`.
Languages.onPageFile = (tag, url, catalogs) => {
  const english = new Translator();
  for (const lang of catalogs.keys()) {
    const coverage = coverageOf(lang, catalogs, tag);
    if (isBuiltIn(lang) || !coverage.missing.length) continue;
    console.info(
      `<${tag}>: ${url} (${lang}): ${coverageText(english, coverage)} ${missingText(english, coverage)}`,
    );
  }
};

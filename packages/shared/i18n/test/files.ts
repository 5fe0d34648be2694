/** A unit of XLIFF 1.2. */
export const unit = (id, target, source = 'Text') =>
  `<trans-unit id="${id}"><source>${source}</source><target>${target}</target></trans-unit>`;

export const xliff = (lang, ...units) =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file source-language="en" target-language="${lang}"><body>
${units.join('\n')}
</body></file></xliff>`;

export const xliff2 = (lang, units) =>
  `<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="${lang}">
<file id="f1">${units}</file></xliff>`;

/** A file that translates the caption of the score. */
export const scoreIn = (lang, word) => xliff(lang, unit('figure.score', word));

export const urlOf = (content) => URL.createObjectURL(new Blob([content]));

export const shipped = (name) => new URL(`../../../../xliff/${name}`, import.meta.url).href;

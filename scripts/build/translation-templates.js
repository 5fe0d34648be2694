// The blank XLIFF files that a translator starts from. Each has the messages that one element can show to a player.
import { readFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';

const { isCommonMessage, isOwnMessage } = await tsImport(
  '../../packages/shared/i18n/src/coverage.ts',
  import.meta.url,
);

/** @typedef {{id: string, source: string, german: string, note: string}} Unit The texts are XML. */

/** The plural forms that English and German lack, with some languages that have them. */
const MORE_FORMS = {
  few: 'Ukrainian, Polish and Russian (2 to 4), Czech, Croatian, Romanian, Arabic (3 to 10)',
  many: 'Ukrainian, Polish and Russian (5 to 20), Arabic (11 to 99)',
  two: 'Arabic, Hebrew, Slovenian',
  zero: 'Arabic, Latvian',
};

const INSTRUCTIONS = `<!--
  1. Put the code of your language into target-language, just below: uk for Ukrainian, tr for Turkish.
  2. Write each translation into its target element. What you leave empty shows in the page's language.
  3. Where the English has a placeholder such as \${lines}, type it into your translation too.
  4. The group more-plural-forms, at the end, is for languages with more forms than "1 row" and "2 rows".
  5. Save the file as UTF-8, and try it in the game: Settings, More, Load a language file.

  1. Trage gleich unten bei target-language den Code deiner Sprache ein: uk für Ukrainisch, tr für Türkisch.
  2. Schreib jede Übersetzung in ihr target-Element. Was du leer lässt, erscheint in der Sprache der Seite.
  3. Hat das Englische einen Platzhalter wie \${lines}, dann tippe ihn auch in deine Übersetzung.
  4. Die Gruppe more-plural-forms am Ende ist für Sprachen mit mehr Formen als "1 Zeile" und "2 Zeilen".
  5. Speichere die Datei als UTF-8 und probiere sie im Spiel aus: Einstellungen, Mehr, Sprachdatei laden.
-->`;

/**
 * @param {string} tetris The code of `tetris.js`.
 * @param {string} emmet The code of `emmet.js`.
 * @param {string} course The code of `course.js`.
 */
export function translationTemplates(tetris, emmet, course) {
  const units = germanUnits();
  return [
    ['tetris', 'tetris-app', tetris],
    ['lesson', 'tetris-lesson', tetris],
    ['course', 'tetris-lesson', course],
    ['emmet', 'emmet-game', emmet],
  ].map(([name, tag, code]) => {
    // A bundle has the German of its own messages, by their ids. See messages-plugin.js.
    const bundled = units.filter(({ id }) => code.includes(`"${id}":`));
    const own = bundled.filter(({ id }) => isOwnMessage(id, tag, code === course));
    const common = bundled.filter(({ id }) => isCommonMessage(id));
    const groups = {
      [name]: own,
      game: common,
      'more-plural-forms': moreFormsOf([...own, ...common]),
    };
    return { fileName: `templates/${name}.xlf`, code: template(tag, groups) };
  });
}

/** @returns {Unit[]} */
function germanUnits() {
  const units = readFileSync('xliff/de.xlf', 'utf8').matchAll(/<trans-unit id="(.*?)">(.*?)<\/trans-unit>/gs);
  return [...units].map(([, id, unit]) => {
    /** @param {string} tag */
    const content = (tag) => unit.match(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 's'))?.[1] ?? '';
    // A note cannot hold elements.
    const german = content('target').replace(/<.*?>/g, '');
    return { id, source: content('source'), german, note: content('note') };
  });
}

/**
 * Most translation tools cannot add a unit, so the template has one for every form.
 *
 * @param {Unit[]} units
 * @returns {Unit[]}
 */
function moreFormsOf(units) {
  const plurals = units.filter(({ id }) => id.endsWith('.other'));
  return Object.entries(MORE_FORMS).flatMap(([form, languages]) =>
    plurals.map((unit) => ({
      ...unit,
      id: unit.id.replace(/other$/, form),
      note: `Plural form “${form}”, as in ${languages}. Leave it empty if your language has none.\n${unit.note}`,
    })),
  );
}

/**
 * @param {string} tag
 * @param {Record<string, Unit[]>} groups
 */
function template(tag, groups) {
  const body = Object.entries(groups)
    .filter(([, units]) => units.length)
    .map(([name, units]) => `<group id="${name}">\n${units.map(blankUnit).join('')}</group>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
${INSTRUCTIONS}
<file target-language="" source-language="en" original="${tag}" datatype="plaintext">
<body>
${body.join('')}</body>
</file>
</xliff>
`;
}

/**
 * Qt keeps only one note, and translate-toolkit only a developer's.
 *
 * @param {Unit} unit
 */
function blankUnit({ id, source, german, note }) {
  return `<trans-unit id="${id}">
  <source>${source}</source>
  <target></target>
  <note from="developer" annotates="source">${note}
Deutsch: ${german}</note>
</trans-unit>
`;
}

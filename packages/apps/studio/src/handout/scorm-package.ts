import { strToU8, zipSync } from 'fflate';
import { seedOf } from '@tetris-elements/engine';
import type { Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { titleOf } from '../lessons/names.js';
import type { Library } from '../library.js';
import { xmlText } from './escaping.js';
import { lessonPage, lessonScript } from './lesson-page.js';
import { scriptFor, scriptNameFor } from './page-script.js';

const PAGE = 'index.html';
const LESSON = 'lesson.js';

/** A SCORM 1.2 zip. It has classic scripts only, since platforms serve modules with all kinds of media types. */
export function scormPackage(lesson: Lesson, t: Translator, library: Library): Uint8Array<ArrayBuffer> {
  const { script, licenses } = scriptFor(lesson, library);
  const scripts = [LESSON, scriptNameFor(lesson)].map((name) => `<script src="${name}"></script>`);
  const files = {
    [PAGE]: lessonPage(lesson, t, '<tetris-lesson scorm keyboard="page"></tetris-lesson>', scripts),
    [LESSON]: lessonScript(lesson),
    [scriptNameFor(lesson)]: script,
    'LICENSES.txt': licenses,
  };
  const all = Object.entries({ 'imsmanifest.xml': manifest(lesson, Object.keys(files)), ...files });
  return new Uint8Array(zipSync(Object.fromEntries(all.map(([name, text]) => [name, strToU8(text)]))));
}

/** The identifiers stay as the lesson is edited, so that a platform can keep progress when the zip is replaced. */
function manifest(lesson: Lesson, files: readonly string[]): string {
  const title = xmlText(titleOf(lesson));
  const mastery = lesson.passMark
    ? `\n        <adlcp:masteryscore>${lesson.passMark}</adlcp:masteryscore>`
    : '';
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tetris-${seedOf(lesson.name || lesson.label).toString(36)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lesson" identifierref="page" isvisible="true">
        <title>${title}</title>${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
${files.map((name) => `      <file href="${name}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

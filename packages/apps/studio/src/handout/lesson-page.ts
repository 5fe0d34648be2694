import { writeLesson, type Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { titleOf } from '../lessons/names.js';
import type { Library } from '../library.js';
import { htmlText, inlineScript, scriptValue } from './escaping.js';
import { scriptFor } from './page-script.js';

/** The page that holds the lesson and the game, for a double click. `t` has the pupils' language. */
export function singlePage(lesson: Lesson, t: Translator, library: Library): string {
  const scripts = [lessonScript(lesson), scriptFor(lesson, library).script].map(inlineScript);
  return lessonPage(lesson, t, '<tetris-lesson keyboard="page"></tetris-lesson>', scripts);
}

/** It runs before the library, so the built-in course never shows. Unlike markup, it keeps every character. */
export function lessonScript(lesson: Lesson): string {
  return `document.querySelector('tetris-lesson').lesson = ${scriptValue(writeLesson(lesson))};\n`;
}

/** The lesson in a page or a script that `lessonScript` went into, in any version of the studio. It may be cut off. */
export function lessonJsonIn(text: string): string | undefined {
  const [, line] =
    /(?:^|<script>)\s*document\.querySelector\('tetris-lesson'\)\.lesson = (\{.*)/.exec(text) ?? [];
  // Every `<` within the lesson is escaped.
  return line?.split('<')[0]!.trimEnd().replace(/;$/, '');
}

export function lessonPage(lesson: Lesson, t: Translator, tag: string, scripts: readonly string[]): string {
  const noScript = [
    t.msg('This lesson cannot play here, because scripts do not run.', {
      id: 'studio.page.no-script.cause',
      desc: 'For pupils, in a lesson that was handed out',
    }),
    t.msg(
      'An iPad or iPhone shows a file from Mail or Files only as a preview. There, open the lesson in your learning platform or from a web address. Ask your teacher for the link.',
      { id: 'studio.page.no-script.ipad', desc: 'For pupils; Mail and Files are Apple’s apps' },
    ),
    t.msg('On a computer, save the file and open it in a browser that has JavaScript turned on.', {
      id: 'studio.page.no-script.computer',
      desc: 'For pupils, in a lesson that was handed out',
    }),
  ];
  return `<!doctype html>
<html lang="${t.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(titleOf(lesson))}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0; padding: min(8px, 1vw); background: #f1f5f8; }
.no-script { max-width: 36em; margin: 2em auto; padding: 0 1em; font: 1.1em / 1.5 system-ui, sans-serif; }</style>
</head>
<body>
${tag}
<noscript><div class="no-script">
<h1>${htmlText(titleOf(lesson))}</h1>
${noScript.map((sentence) => `<p>${htmlText(sentence)}</p>`).join('\n')}
</div></noscript>
${scripts.join('\n')}
</body>
</html>
`;
}

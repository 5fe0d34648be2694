import { writeLesson, type Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { htmlText, inlineScript, scriptValue } from './escaping.js';
import type { Library } from '../library.js';

/** The page that holds the lesson and the game, for a double click. `t` speaks the pupils' language. */
export function singlePage(lesson: Lesson, t: Translator, { script }: Library): string {
  const scripts = [lessonScript(lesson), script].map(inlineScript);
  return lessonPage(lesson, t, '<tetris-lesson keyboard="page"></tetris-lesson>', scripts);
}

/** It runs before the library, so the built-in course never shows. Unlike markup, it keeps every character. */
export function lessonScript(lesson: Lesson): string {
  return `document.querySelector('tetris-lesson').lesson = ${scriptValue(writeLesson(lesson))};\n`;
}

export function titleOf({ label }: Lesson): string {
  return label || 'Tetris';
}

export function lessonPage(lesson: Lesson, t: Translator, tag: string, scripts: readonly string[]): string {
  const noScript = t.msg('This lesson needs JavaScript. Please turn it on in your browser.', {
    id: 'studio.page.no-script',
    desc: 'For pupils, in a lesson that was handed out',
  });
  return `<!doctype html>
<html lang="${t.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(titleOf(lesson))}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0; padding: min(8px, 1vw); background: #f1f5f8; }</style>
</head>
<body>
${tag}
<noscript>${htmlText(noScript)}</noscript>
${scripts.join('\n')}
</body>
</html>
`;
}

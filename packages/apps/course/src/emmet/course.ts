import {
  commandTexts,
  COURSE,
  expand,
  newCommandIn,
  type Command,
  type Expansion,
} from '@tetris-elements/emmet/judging';
import { ANSWER_TASK_DEFAULTS, type AnswerTask, type Lesson } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { contentTexts } from './texts/content.js';
import { repeatsTexts } from './texts/repeats.js';
import { structureTexts } from './texts/structure.js';

type CourseTexts = Record<(typeof COURSE)[number], Partial<AnswerTask>>;

/** The tasks of the Emmet game as a lesson. Progress goes by a task's abbreviation, so it is the same in every language. */
export function emmetCourse(t: Translator): Lesson {
  const texts: CourseTexts = { ...structureTexts(t), ...contentTexts(t), ...repeatsTexts(t) };
  const abbreviations = COURSE.map((abbreviation) => ({ abbreviation }));
  const tasks = COURSE.map((answer, index): AnswerTask => {
    const command = newCommandIn(abbreviations, index);
    const text = [texts[answer].text ?? [], command ? explanationOf(command, t) : []].flat().join('\n\n');
    return { ...ANSWER_TASK_DEFAULTS, kind: 'emmet', ...texts[answer], text, fields: { answer } };
  });
  const label = t.msg('Emmet step by step', { id: 'emmet.course.label', desc: 'Title of the Emmet course' });
  return { name: 'emmet', label, tasks };
}

/** The sentence and the example that the list of commands has. */
function explanationOf(command: Command, t: Translator): string {
  const [symbol, example] = [command.symbol, command.example].map((code) => `\`${code}\``);
  const meaning = commandTexts(t)[command.name];
  // A tag's name and a name that is left out have no symbol to type.
  const introduction = /^[a-z]/.test(command.symbol)
    ? meaning
    : t.msg(str`${symbol} is new. ${meaning}`, {
        id: 'emmet.course.new',
        desc: 'The placeholders are a symbol of Emmet and what it does',
      });
  const lead = t.msg(str`An example: ${example} becomes`, {
    id: 'emmet.course.example',
    desc: 'The placeholder is an abbreviation, and its HTML follows',
  });
  return [introduction, '', lead, '```', (expand(command.example) as Expansion).html, '```'].join('\n');
}

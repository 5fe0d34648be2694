import { html, type TemplateResult } from 'lit';
import type { TaskRecord } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { dynamicText } from '@tetris-elements/ui/widgets';

/** Tells a pupil of a platform, who expects it to store everything, where the answer to a task is. */
export function answerNotice({ attempts, answer }: TaskRecord, { msg }: Translator): TemplateResult {
  const isElsewhere = attempts > 0 && answer === undefined;
  const text = isElsewhere
    ? msg(
        'Your result is saved, but your answer is in the browser in which you wrote it. To bring it here, choose “Hand in” there. Then choose “Go on from my hand-in” here, under “Tasks”.',
        {
          id: 'lesson.platform.answer-elsewhere',
          desc: 'In a learning platform; it names the buttons lesson.hand-in and lesson.go-on, and the list of tasks',
        },
      )
    : msg(
        'Code and long answers stay in this browser. To go on at another computer, choose “Hand in” under “Tasks”, and take the file with you.',
        {
          id: 'lesson.platform.answer-here',
          desc: 'In a learning platform; Hand in is the button lesson.hand-in, and Tasks opens the list of tasks',
        },
      );
  return html`<p class="answer-notice ${isElsewhere ? 'elsewhere' : ''}" part="message">
    ${dynamicText(text)}
  </p>`;
}

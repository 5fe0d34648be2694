import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { InternalElement } from '@tetris-elements/ui/guest';
import { define } from '@tetris-elements/ui/page';
import { changing } from '@tetris-elements/ui/widgets';
import { publishHeight } from '../publish-height.js';
import type { PlatformProblem } from './platform-store.js';
import { warningStyles } from './warning.styles.js';

/**
 * Tells the pupil why the platform does not get their work. It is an alert because a live region does not read out what
 * it holds from the start.
 *
 * @internal
 */
class PlatformWarning extends InternalElement {
  static override styles = [InternalElement.styles, warningStyles];

  @property() problem!: PlatformProblem;

  protected override render(): TemplateResult {
    return html`<p class=${this.problem} part="warning" role="alert" ${publishHeight('--_warning-height')}>
      ${changing(problemTexts(this.t)[this.problem])}
    </p>`;
  }
}

define('tetris-lesson-platform-warning', PlatformWarning);

function problemTexts({ msg }: Translator): Record<PlatformProblem, string> {
  return {
    missing: msg(
      'The learning platform was not found, so nothing is saved. You can still play. Hand in before you close this page.',
      { id: 'lesson.platform.missing', desc: 'Such as Moodle; Hand in is the button lesson.hand-in' },
    ),
    refused: msg(
      'The learning platform is not saving your progress. Your login may have expired. Hand in before you close this page.',
      { id: 'lesson.platform.refused', desc: 'Such as Moodle; Hand in is the button lesson.hand-in' },
    ),
    delayed: msg(
      'Saved only in this browser: there is no connection, or your login has expired. If this stays, log in again and reopen the lesson.',
      {
        id: 'lesson.platform.delayed',
        desc: 'While the grade has not reached a learning platform, such as Moodle',
      },
    ),
    preview: msg('This is a preview. Nothing is saved or graded.', {
      id: 'lesson.platform.preview',
      desc: 'In a learning platform, such as Moodle',
    }),
    review: msg('This attempt is finished. Playing on does not change your grade.', {
      id: 'lesson.platform.review',
      desc: 'In a learning platform, such as Moodle; an attempt is at the whole lesson',
    }),
  };
}

import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { resultShortcut } from '@tetris-elements/tetris-ui';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { RESULT_WAIT } from '@tetris-elements/ui/input';
import { define } from '@tetris-elements/ui/page';
import { playEnded, type PlayEnd, type ResultView } from '@tetris-elements/ui/result';
import type { MenuItem } from '@tetris-elements/ui/widgets';
import { lessonNames, notStoredText } from '../messages.js';
import type { TryResult } from './play-controller.js';
import { PlayElement } from './play-element.js';
import { isAtPuzzle, playTaskOf } from './play-task.js';
import { headingOf, summaryOf } from './result-summary.js';

/**
 * Says whether a try has solved the task, and offers the next steps. Each try gets a new one.
 *
 * @internal
 * @element tetris-lesson-result
 */
class Result extends PlayElement {
  static override styles = [
    PlayElement.styles,
    css`
      p {
        margin-top: var(--_gap);
        color: var(--_danger);
      }
    `,
  ];

  @property({ attribute: false }) tryResult!: TryResult;

  private playEnd?: PlayEnd;

  override connectedCallback(): void {
    super.connectedCallback();
    this.playEnd ??= playEnded(this.game.hasKeys ?? false);
  }

  override focus(): void {
    this.shadowRoot?.querySelector('tetris-result-dialog')?.focus();
  }

  protected handleEnter(event: Event): void {
    event.preventDefault();
    if (performance.now() - this.playEnd!.at >= RESULT_WAIT) this.items[0].choose();
  }

  protected override render(): unknown {
    const { game, progress, tryResult, t } = this;
    const { state } = game;
    if (!state.outcome || !playTaskOf(progress)) return nothing;
    const [main, ...others] = this.items;
    const { solves, improves, completes } = tryResult;
    const isPuzzle = isAtPuzzle(progress);
    const view: ResultView = {
      ...summaryOf(tryResult, progress, state, t),
      won: solves,
      isRecord: completes || (solves && improves && !isPuzzle),
      heading: headingOf(tryResult, isPuzzle, t),
      actions: others.reverse(),
      mainButton: main,
      shortcut: (code) => resultShortcut(this.game.state, code, { restart: this.start, undo: this.undo }),
      again: main.choose,
      leave: () => game.send({ type: 'abort' }),
    };
    return html`<tetris-result-dialog .context=${this.context} .view=${view} .playEnd=${this.playEnd}>
      ${progress.isStored ? nothing : html`<p slot="extra">${notStoredText(t)}</p>`}
    </tetris-result-dialog>`;
  }

  /** The next steps. The first is the one that Enter takes. */
  private get items(): [MenuItem, ...MenuItem[]] {
    const { tryResult, t } = this;
    const names = lessonNames(t);
    const retry = { name: 'retry', label: names.retry, choose: this.start };
    const handIn = {
      name: 'hand-in',
      label: names.handIn,
      choose: this.opens('hand-in'),
    };
    const tasks = { name: 'tasks', label: names.tasks, choose: this.opens('tasks') };
    const undo = { name: 'undo', label: actionNames(t).undo, choose: this.undo };
    if (tryResult.completes) return [handIn, tasks, retry];
    if (tryResult.solves) return [this.nextItem ?? handIn, retry];
    const help = [this.game.state.undoable ? undo : null, this.solutionItem].filter((item) => !!item);
    return [retry, ...help, this.nextItem ?? handIn];
  }

  private readonly undo = (): void => this.game.send({ type: 'undo' });
}

define('tetris-lesson-result', Result);

import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { solutionDialog, solutionOf, solutionStyles, type Solution } from '@tetris-elements/lesson/authoring';
import { dialogStyles } from '@tetris-elements/tetris-ui/card';
import { whileConnected } from '@tetris-elements/ui/page';
import { withoutRandomPieces } from '../answers.js';
import { dialogBaseStyles } from '../base.styles.js';
import { validate } from '../lessons/edited-task.js';
import { EditorElement } from './editor-element.js';

/**
 * Plays the solution of the selected task.
 *
 * @internal
 * @fires close
 */
export class SolutionDialog extends EditorElement {
  static override styles = [dialogBaseStyles, dialogStyles, solutionStyles];

  @state() private solution: Solution | null = null;

  constructor() {
    super();
    whileConnected(this, (signal) => void this.solve(signal));
  }

  protected override render(): TemplateResult {
    return solutionDialog(this.t, this.solution, () => this.emit('close'));
  }

  private async solve(signal: AbortSignal): Promise<void> {
    try {
      this.solution = await solutionOf(withoutRandomPieces(validate(this.editor.task!).valid!), signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}

import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { RulesName } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { closeThen, plainDialog } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { dialogHostStyles } from '../base.styles.js';
import { rulesField } from '../fields.js';
import { fieldStyles } from '../fields.styles.js';
import { rulesOf, toEditedTask } from '../lessons/edited-task.js';
import { EditorElement } from './editor-element.js';
import { generatorDialogStyles } from './generator-dialog.styles.js';
import { DIFFICULTIES, generate, type Difficulty } from './generator.js';

export function generatorTitle({ msg }: Translator): string {
  return msg('Generate a puzzle', { id: 'studio.add.generated', desc: 'Button that adds a task' });
}

/**
 * Asks how hard a generated puzzle should be, and adds it.
 *
 * @internal
 * @fires close
 */
export class GeneratorDialog extends EditorElement {
  static override styles = [dialogHostStyles, fieldStyles, generatorDialogStyles];

  @state() private chosenRules?: RulesName;

  private get rules(): RulesName {
    return this.chosenRules ?? rulesOf(this.editor.task);
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { msg } = t;
    const names: Record<Difficulty, string> = {
      easy: msg('Easy', { id: 'studio.generate.easy', desc: 'A difficulty' }),
      medium: msg('Medium', { id: 'studio.generate.medium', desc: 'A difficulty' }),
      hard: msg('Hard', { id: 'studio.generate.hard', desc: 'A difficulty' }),
    };
    const choice = (difficulty: Difficulty): TemplateResult => {
      const { pieces, rows } = DIFFICULTIES[difficulty];
      const size = msg(str`${pieces} pieces, ${rows} rows`, {
        id: 'studio.generate.size',
        desc: 'Both numbers are above 1',
      });
      return html`<button @click=${closeThen(() => void this.add(difficulty))}>
        <b>${names[difficulty]}</b>
        <span>${size}</span>
      </button>`;
    };
    const content = html`<div class="stack">
      ${rulesField(t, this.rules, (rules) => (this.chosenRules = rules))}
      ${(Object.keys(DIFFICULTIES) as Difficulty[]).map(choice)}
    </div>`;
    return plainDialog(t, { heading: generatorTitle(t), content, close: () => this.emit('close') });
  }

  private async add(difficulty: Difficulty): Promise<void> {
    const { editor, rules, t } = this;
    this.emit('close');
    const label = t.msg('Fill the gaps', {
      id: 'studio.generate.label',
      desc: 'Title of a generated puzzle',
    });
    editor.add(toEditedTask({ ...(await generate(difficulty, rules)), label }));
  }
}

define('tetris-studio-generator', GeneratorDialog);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-generator': GeneratorDialog;
  }
}

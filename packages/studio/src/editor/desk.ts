import type { TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { Presentation } from '@tetris-elements/page';
import type { Verdicts } from './verdicts.js';
import type { Workbook } from './workbook.js';

/** What the editor's views read, and what they may ask for. */
export interface Desk {
  readonly context: Presentation;
  readonly t: Translator;
  readonly workbook: Workbook;
  readonly verdicts: Verdicts;
  showsAllRows: boolean;
  /** Shows a dialog in place of any other. */
  ask(dialog: TemplateResult): void;
  close(): void;
  /** Says what an action has come to, until the next change. */
  tell(notice: (t: Translator) => string): void;
  tryOut(): void;
}

import type { TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { Presentation } from '@tetris-elements/ui/page';
import type { Verdicts } from './verdicts.js';
import type { Workbook } from './workbook.js';
import type { Workbooks } from './workbooks.js';

/** What the editor's views read, and what they may ask for. */
export interface Desk {
  readonly context: Presentation;
  readonly t: Translator;
  readonly workbooks: Workbooks;
  /** Of the open lesson. */
  readonly workbook: Workbook;
  readonly verdicts: Verdicts;
  showsAllRows: boolean;
  /** Shows a dialog in place of any other. A function is called at each render. */
  ask(dialog: TemplateResult | (() => TemplateResult)): void;
  close(): void;
  /** Says what an action has come to, until the next change. */
  tell(notice: (t: Translator) => string): void;
  tryOut(): void;
}

import type { TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';

/** The ways out of a prompt. */
export interface Answers<Input> {
  readonly take: (input: Input) => void;
  /** Absent if the place is empty. */
  readonly remove: (() => void) | undefined;
  readonly cancel: () => void;
}

/** A dialog that waits for one key or button. */
export interface Prompt<Input> {
  render(t: Translator, heading: string, answers: Answers<Input>): TemplateResult;
}

/** What the editor says about a device's inputs. Actions and inputs arrive as their names. */
export interface DeviceWords {
  readonly add: (action: string) => string;
  readonly change: (action: string, input: string) => string;
  readonly none: string;
  readonly conflict: (input: string, otherAction: string) => string;
  readonly moved: (input: string, from: string, rest: string) => string;
  readonly movedLast: (input: string, from: string) => string;
}

/** What sets a keyboard and a gamepad apart, for the editor of their bindings. */
export interface Device<Input> {
  /** The part name of the rows. */
  readonly rowPart: string;
  /** The part name of the button that shows an input. */
  readonly inputPart: string;
  nameOf(input: Input, t: Translator): string;
  /** What that button shows. */
  faceOf(input: Input, t: Translator): unknown;
  words(t: Translator): DeviceWords;
  /** The signal aborts when the prompt has gone. */
  prompt(signal: AbortSignal): Prompt<Input>;
}

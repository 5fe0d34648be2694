import * as v from 'valibot';
import { printable } from '@tetris-elements/arena';
import { truncate } from '@tetris-elements/bots/hosting';
import { LIMITS } from './limits.js';
import type { Problem } from './types.js';

const NAME = v.pipe(v.string(), v.transform(truncate));
const LINE = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const REPORT = v.partial(
  v.object({
    missing: v.object({ name: NAME, suggestion: v.optional(NAME), line: LINE }),
    loopLine: LINE,
    callers: v.pipe(v.array(LINE), v.maxLength(10)),
  }),
);

export interface Recording {
  readonly output: string;
  /** A property that the code has read although it does not exist. */
  readonly mistake?: (Problem & { readonly suggestion?: string | undefined }) | undefined;
  /** The line of the loop that has repeated most often, if one has repeated very often. */
  readonly loopLine?: number | undefined;
  /** The lines of the calls that led to an error. */
  readonly callers?: readonly number[] | undefined;
}

/** Collects what a sandbox reports besides its answers. */
export class Recorder {
  private text = '';
  private reported: Omit<Recording, 'output'> = {};

  constructor(private readonly code: string) {}

  /** For the sandbox's options. */
  readonly listeners = {
    print: (text: string): void => {
      if (this.text.length <= LIMITS.output) this.text += text;
    },
    onReport: (report: unknown): void => {
      const { success, output } = v.safeParse(REPORT, report);
      if (!success) return;
      const { missing, ...others } = output;
      let { mistake } = this.reported;
      if (missing && (!mistake || (missing.suggestion && !mistake.suggestion)))
        mistake = { kind: 'unknown-property', ...missing, line: this.lineWith(missing.name, missing.line) };
      this.reported = { ...this.reported, ...others, mistake };
    },
  };

  /** Gives what was reported since the last call. */
  take(): Recording {
    const { text, reported } = this;
    this.text = '';
    this.reported = {};
    const whole = text.replace(/\n$/, '');
    const kept = whole.slice(0, LIMITS.output).split('\n', LIMITS.outputLines).join('\n');
    const isCut = kept !== whole || text.length > LIMITS.output;
    return { output: printable(isCut ? `${kept}\n…` : kept), ...reported };
  }

  /** For a name in a function's parameters, Safari reports the first line of its body. */
  private lineWith(name: string, reported: number): number {
    const lines = this.code.split('\n', reported);
    return (
      lines.map((line) => line.match(/(?<=[.{,]\s?)[\w$]+/g)?.includes(name)).lastIndexOf(true) + 1 ||
      reported
    );
  }
}

import * as v from 'valibot';
import { printable } from '@tetris-elements/arena';
import { truncate } from '@tetris-elements/bots/hosting';
import { LIMITS } from './limits.js';
import type { Problem } from './types.js';

const NAME = v.pipe(v.string(), v.transform(truncate));
const LINE = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const LONG_LOOP = v.object({ line: LINE });
const MISSING_PROPERTY = v.object({
  name: NAME,
  suggestion: v.optional(NAME),
  line: LINE,
});

export interface Recording {
  readonly output: string;
  /** A property that the code has read although it does not exist. */
  readonly slip?: (Problem & { readonly suggestion?: string | undefined }) | undefined;
  /** The line of the loop that has repeated most often, if one has repeated very often. */
  readonly loopLine?: number | undefined;
}

/** Collects what a sandbox reports besides its answers. */
export class Recorder {
  private text = '';
  private slip: Recording['slip'];
  private loopLine: number | undefined;

  constructor(private readonly code: string) {}

  /** For the sandbox's options. */
  readonly listeners = {
    print: (text: string): void => {
      if (this.text.length <= LIMITS.output) this.text += text;
    },
    onLongLoop: (report: unknown): void => {
      if (v.is(LONG_LOOP, report)) this.loopLine = report.line;
    },
    onMissingProperty: (report: unknown): void => {
      const { success, output } = v.safeParse(MISSING_PROPERTY, report);
      if (success && (!this.slip || (output.suggestion && !this.slip.suggestion)))
        this.slip = { kind: 'unknown-property', ...output, line: this.lineWith(output.name, output.line) };
    },
  };

  /** Gives what was reported since the last call. */
  take(): Recording {
    const { text, slip, loopLine } = this;
    this.text = '';
    this.slip = this.loopLine = undefined;
    const whole = text.replace(/\n$/, '');
    const kept = whole.slice(0, LIMITS.output).split('\n', LIMITS.outputLines).join('\n');
    const isCut = kept !== whole || text.length > LIMITS.output;
    return { output: printable(isCut ? `${kept}\n…` : kept), slip, loopLine };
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

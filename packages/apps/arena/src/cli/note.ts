import { oneLine } from '@tetris-elements/store/files';

/** Writes one line to the error output. A name in it cannot steer the terminal. */
export function note(line: string): void {
  process.stderr.write(`${oneLine(line)}\n`);
}

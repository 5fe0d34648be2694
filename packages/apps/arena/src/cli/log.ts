import { oneLine } from '@tetris-elements/store/files';

/** Writes one line to the error output. A name in it cannot control the terminal. */
export function log(line: string): void {
  process.stderr.write(`${oneLine(line)}\n`);
}

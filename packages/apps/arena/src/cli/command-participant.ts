import { sep } from 'node:path';
import { protocolBot, type Contest, type RoundContext } from '../index.js';
import type { StartedBot } from '../participant.js';
import { ErrorOutput, kill, lineConnection, startProcess } from './bot-process.js';

/** The milliseconds that a program has to quit by itself. */
const QUIT_TIME = 200;
/** The exit codes for a command that cannot be found or run, of a POSIX shell and of Windows. */
export const NOT_STARTED = [126, 127, 9009];
/** By default Python holds its output back, writes it in the system's encoding, and orders a set differently in each run. */
const PYTHON = { PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8', PYTHONHASHSEED: '0' };

/** Starts a program that speaks the Tetris Bot Protocol on its standard input and output. It has the user's rights. */
export function startCommand(
  command: string,
  cwd: string | undefined,
  contest: Contest,
  running: AbortSignal,
  round: RoundContext,
): Promise<StartedBot> {
  const env = { ...PYTHON, ...process.env, TETRIS_RANDOM_SEED: String(round.randomSeed) };
  const child = startProcess(command, [], { shell: true, env, cwd });
  // A stack trace names the temporary folder, which differs from round to round.
  const withoutFolder = (text: string): string => (cwd ? text.replaceAll(cwd + sep, '') : text);
  const print = (text: string): void => round.print(withoutFolder(text));
  const connection = lineConnection(child.stdin!, child.stdout!, print);
  const errorOutput = new ErrorOutput();
  child.stderr!.setEncoding('utf8').on('data', (text: string) => {
    errorOutput.add(withoutFolder(text));
    print(text);
  });
  child.on('error', ({ message }) => connection.incoming.fail({ kind: 'no-program', detail: message }));
  child.on('close', (code, signal) => {
    const kind = code && NOT_STARTED.includes(code) ? 'no-program' : 'ended';
    connection.incoming.fail({ kind, detail: errorOutput.summary(code ?? signal) });
  });
  running.addEventListener('abort', () => {
    for (const type of ['stop', 'quit']) connection.send({ type });
    child.stdin!.end();
    setTimeout(() => kill(child), QUIT_TIME);
  });
  return protocolBot(connection, contest);
}

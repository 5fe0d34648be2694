import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Inbox, protocolBot, type Entrant } from '@tetris-elements/arena';
import { clipped } from '@tetris-elements/bots/hosting';
import { oneLine } from '@tetris-elements/files';

/** The most bytes that a program may print between two messages to it. */
const OUTPUT_LIMIT = 1_000_000;
/** The milliseconds that a program has to quit by itself. */
const GRACE = 200;
/** So many of its last characters on the error output are quoted when it ends. */
const COMPLAINT_LIMIT = 180;
const IS_WINDOWS = process.platform === 'win32';

const children = new Set<ChildProcess>();
process.on('exit', () => children.forEach(kill));

/** A program that speaks the Tetris Bot Protocol on its standard input and output. */
export function commandEntrant(name: string, command: string, verbose: boolean): Entrant {
  return {
    name,
    start(contest, running) {
      // In a process group of its own, so that what it starts can be ended with it.
      const child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
      const inbox = new Inbox();
      let printed = 0;
      let lastComplaint = '';
      const send = (message: object): void => {
        printed = 0;
        child.stdin.write(`${JSON.stringify(message)}\n`);
      };
      children.add(child);
      // Its end is reported below, with more to say than "broken pipe".
      child.stdin.on('error', () => {});
      child.stdout.on('data', ({ length }: Buffer) => {
        printed += length;
        if (printed <= OUTPUT_LIMIT) return;
        inbox.fail({ kind: 'flooded', megabytes: OUTPUT_LIMIT / 1e6 });
        child.stdout.destroy();
      });
      createInterface(child.stdout).on('line', (line) => takeLine(line.trim(), inbox, verbose));
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        lastComplaint = (lastComplaint + text).slice(-COMPLAINT_LIMIT);
        if (verbose) process.stderr.write(text);
      });
      child.on('error', ({ message }) => inbox.fail({ kind: 'ended', detail: message }));
      child.on('close', (code, signal) =>
        inbox.fail({ kind: 'ended', detail: oneLine(`${lastComplaint} (exit ${code ?? signal})`) }),
      );
      running.addEventListener('abort', () => {
        for (const type of ['stop', 'quit']) send({ type });
        child.stdin.end();
        setTimeout(() => kill(child), GRACE);
      });
      return protocolBot({ inbox, send }, contest);
    },
  };
}

/** A line that doesn't even begin like a message is a banner or a pupil's note. */
function takeLine(line: string, inbox: Inbox, verbose: boolean): void {
  if (!line.startsWith('{')) {
    if (verbose) process.stderr.write(`${line}\n`);
    return;
  }
  try {
    inbox.put(JSON.parse(line));
  } catch {
    inbox.fail({ kind: 'garbled', answer: clipped(line) });
  }
}

function kill(child: ChildProcess): void {
  children.delete(child);
  for (const stream of child.stdio) stream?.destroy();
  try {
    if (!IS_WINDOWS) process.kill(-child.pid!, 'SIGKILL');
    else if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  } catch {
    // The whole group has ended already.
  }
}

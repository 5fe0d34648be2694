import { spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { truncate } from '@tetris-elements/bots/hosting';
import { oneLine } from '@tetris-elements/store/files';
import { MessageQueue, type Connection } from '../index.js';
import { IS_WINDOWS, windowsProgram } from './system.js';

/** The most characters that a bot may send between two messages to it. */
const MESSAGE_LIMIT = 1_000_000;
/** So many characters of a line on the error output are looked at. */
const LINE_LIMIT = 1000;
/** How Python, Java, C#, Node and Rust begin the line that names an error. A stack's lines are indented. */
const ERROR_LINE = /^(?=\S).*?(Error|Exception|ERROR|error:|panicked)/;

const children = new Set<ChildProcess>();
const exits: Promise<unknown>[] = [];
process.on('exit', () => children.forEach(kill));

/** Starts a process in a group of its own, so that what it starts can be ended with it. It ends with the command at the latest. */
export function startProcess(program: string, args: readonly string[], options: SpawnOptions): ChildProcess {
  const child = spawn(program, args, { ...options, detached: !IS_WINDOWS, windowsHide: true });
  children.add(child);
  exits.push(new Promise((done) => child.on('exit', done).on('error', done)));
  return child;
}

export function kill(child: ChildProcess): void {
  if (!children.delete(child)) return;
  for (const stream of child.stdio) stream?.destroy();
  try {
    if (!IS_WINDOWS) process.kill(-child.pid!, 'SIGKILL');
    else if (child.exitCode === null)
      spawnSync(windowsProgram('taskkill'), ['/pid', String(child.pid), '/t', '/f']);
  } catch {
    // The whole group has ended already.
  }
}

/** Waits for the end of this thread's processes, and then ends what they have started. */
export async function processesEnded(): Promise<void> {
  await Promise.all(exits.splice(0));
  children.forEach(kill);
}

/** Node reads pipes in any order, so a message can come before earlier output. It reads them all between two immediates. */
export async function readPipes(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** One JSON message a line. A line that does not even begin like a message is a banner or a pupil's debug output, and is printed. */
export function lineConnection(
  toBot: Writable,
  fromBot: Readable,
  print: (text: string) => void,
): Connection {
  const incoming = new MessageQueue();
  let received = 0;
  let unfinished = '';
  const take = (line: string): void => {
    if (!line.trimStart().startsWith('{')) return print(`${line}\n`);
    try {
      incoming.put(JSON.parse(line.trim()));
    } catch {
      incoming.fail({ kind: 'garbled', answer: truncate(line.trim()) });
    }
  };
  // The `close` event of the process gives a better reason than "broken pipe".
  for (const stream of [toBot, fromBot]) stream.on('error', () => {});
  fromBot.setEncoding('utf8').on('data', (text: string) => {
    received += text.length;
    if (received > MESSAGE_LIMIT || unfinished.length > MESSAGE_LIMIT) {
      incoming.fail({ kind: 'flooded', megabytes: MESSAGE_LIMIT / 1e6 });
      return void fromBot.destroy();
    }
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop()!;
    lines.forEach(take);
  });
  fromBot.on('end', () => unfinished && take(unfinished));
  const send = (message: object): void => {
    received = 0;
    toBot.write(`${JSON.stringify(message)}\n`);
  };
  return { incoming, send };
}

/** Reads a program's error output, to report why the program has ended. */
export class ErrorOutput {
  private unfinished = '';
  private lastLine = '';
  private lastError = '';

  add(text: string): void {
    const lines = (this.unfinished + text).split('\n').map((line) => line.slice(0, LINE_LIMIT));
    this.unfinished = lines.pop()!;
    this.lastLine = lines.findLast((line) => line.trim()) ?? this.lastLine;
    this.lastError = lines.findLast((line) => ERROR_LINE.test(line)) ?? this.lastError;
  }

  /** The last line that names an error, or else the last line, and the exit code. */
  summary(exit: number | string | null): string {
    this.add('\n');
    const line = oneLine(this.lastError || this.lastLine).slice(0, 180);
    return line ? `${line} (exit ${exit})` : `exit ${exit}`;
  }
}

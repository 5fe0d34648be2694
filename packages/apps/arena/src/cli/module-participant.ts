import { dirname, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { moduleBot, protocolBot, type Contest, type RoundContext } from '../index.js';
import type { StartedBot } from '../participant.js';
import type { BotFolder } from './bot-folder.js';
import { ErrorOutput, kill, lineConnection, startProcess } from './bot-process.js';
import { watchMemory } from './memory-watch.js';

/** In megabytes: for JavaScript's objects, and for the whole process. */
const HEAP_LIMIT = 512;
const MEMORY_LIMIT = 1024;
/** What Node says as it ends a process whose heap is full, or in which one array has grown too long. */
const OUT_OF_MEMORY = /out of memory|invalid size error|Allocation failed/i;

const FLAGS = process.allowedNodeEnvironmentFlags;

export interface ModuleLaunch {
  readonly kind: 'module' | 'worker';
  readonly folder: BotFolder;
  /** The path of the bot's script within the folder. */
  readonly main: string;
}

/** Starts a JavaScript bot in a process of its own, which may read the bot's own files and no others. */
export function startModule(
  { kind, folder, main }: ModuleLaunch,
  contest: Contest,
  running: AbortSignal,
  { randomSeed, print }: RoundContext,
): Promise<StartedBot> {
  const file = join(folder.path, main);
  const script = [join(folder.library, 'module-process.js'), kind, file, String(randomSeed)];
  const child = startProcess(process.execPath, [...limitsIn(folder), ...script], {
    cwd: dirname(file),
    // The teacher's variables may hold passwords and tokens.
    env: {},
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
  });
  running.addEventListener('abort', () => kill(child));

  const connection = lineConnection(child.stdio[3] as Writable, child.stdio[4] as Readable, print);
  const { incoming } = connection;
  const errorOutput = new ErrorOutput();
  child.stdout!.setEncoding('utf8').on('data', print);
  child.stderr!.setEncoding('utf8').on('data', (text: string) => {
    if (OUT_OF_MEMORY.test(text)) incoming.fail({ kind: 'out-of-memory', megabytes: HEAP_LIMIT });
    errorOutput.add(text);
  });
  child.on('error', ({ message }) => incoming.fail({ kind: 'ended', detail: message }));
  child.on('close', (code, signal) =>
    incoming.fail({ kind: 'ended', detail: errorOutput.summary(code ?? signal) }),
  );
  void watchMemory(child, MEMORY_LIMIT, () => {
    incoming.fail({ kind: 'out-of-memory', megabytes: MEMORY_LIMIT });
    kill(child);
  });
  return kind === 'worker' ? protocolBot(connection, contest) : moduleBot(connection);
}

/** With permissions on, Node denies all that is not allowed here: writing, other processes, threads and addons. */
function limitsIn({ path, library }: BotFolder): string[] {
  return [
    FLAGS.has('--permission') ? '--permission' : '--experimental-permission',
    `--allow-fs-read=${path}`,
    `--allow-fs-read=${library}`,
    `--max-old-space-size=${HEAP_LIMIT}`,
    '--no-warnings',
    // From Node 22 on, SQLite opens files without asking for permission.
    ...(FLAGS.has('--no-experimental-sqlite') ? ['--no-experimental-sqlite'] : []),
  ];
}

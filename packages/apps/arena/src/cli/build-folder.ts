import { once } from 'node:events';
import { sep } from 'node:path';
import { truncate, type Failure } from '@tetris-elements/bots/hosting';
import type { Translator } from '@tetris-elements/i18n';
import { OUTPUT_LIMIT } from '../output-tail.js';
import { temporaryCopy, type OwnFiles } from './bot-folder.js';
import { kill, startProcess } from './bot-process.js';
import { NOT_STARTED } from './command-participant.js';
import type { Launch } from './launch.js';
import { log } from './log.js';
import { outputTexts } from './messages.js';
import type { RunCommand } from './run-commands.js';

const BUILD_SECONDS = 120;
/** So many characters of a build's output are searched for its first error. */
const BUILD_OUTPUT_LIMIT = 100_000;
/** How compilers mark an error, in English and in German. */
const ERROR_LINE = /\b(error|Fehler)( \w+)?:/i;
const DOTNET = { DOTNET_CLI_TELEMETRY_OPTOUT: '1', DOTNET_NOLOGO: '1' };

/** Copies and builds a pupil's folder. The commands run in copies of it, so that none of its names reaches a shell. */
export async function buildFolder(
  name: string,
  { run, build }: RunCommand,
  files: OwnFiles,
  signal: AbortSignal,
  t: Translator,
): Promise<Launch> {
  const folder = await temporaryCopy(files);
  if (build && !signal.aborted) {
    log(outputTexts(t).building(name));
    const { failure, output } = await runBuild(build, folder, signal, t);
    // The first errors of a compiler are the ones that matter.
    if (failure) return { kind: 'failed', failure, output: output.slice(0, OUTPUT_LIMIT) };
  }
  return { kind: 'command', command: run, folder };
}

async function runBuild(
  command: string,
  cwd: string,
  signal: AbortSignal,
  t: Translator,
): Promise<{ failure: Failure | undefined; output: string }> {
  const env = { ...DOTNET, ...process.env };
  const child = startProcess(command, [], { shell: true, cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let printed = '';
  for (const stream of [child.stdout!, child.stderr!])
    stream
      .setEncoding('utf8')
      .on('data', (text) => (printed = (printed + text).slice(0, BUILD_OUTPUT_LIMIT)));
  const stop = (): void => kill(child);
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    stop();
  }, BUILD_SECONDS * 1000);
  signal.addEventListener('abort', stop);
  const [code] = (await once(child, 'close').finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    stop();
  })) as [number | null];

  const output = printed.replaceAll(cwd + sep, '');
  if (code === 0) return { failure: undefined, output };
  const lines = output.trim().split(/\r?\n/);
  const cause = lines.find((line) => ERROR_LINE.test(line)) ?? (lines.join(' ') || `exit ${code}`);
  const detail = isLate ? outputTexts(t).buildTooLong(BUILD_SECONDS) : truncate(cause.trim());
  const isMissing = code !== null && NOT_STARTED.includes(code);
  return { failure: isMissing ? { kind: 'no-program', detail } : { kind: 'threw', error: detail }, output };
}

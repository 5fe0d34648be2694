import { execFile, type ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { freemem, totalmem } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { IS_WINDOWS, windowsProgram } from './system.js';

const IS_LINUX = process.platform === 'linux';
/** The milliseconds between two checks. Outside Linux each check starts a program. */
const INTERVAL = IS_LINUX ? 25 : 250;

/** Below this share of free memory, rounds are played one at a time. */
const RESERVE = 1 / 16;

const run = promisify(execFile);

/** How many rounds the memory has room for. A match usually takes less than a third of the gigabyte that it gets here. */
export function roundsInMemory(): number {
  return Math.max(1, Math.round(totalmem() / 2 ** 30));
}

/** Each bot may stay within its own limit while all together fill the computer's memory. */
export function watchFreeMemory(low: () => void, signal: AbortSignal): void {
  // macOS keeps next to no memory free, so its figure says nothing.
  if (process.platform === 'darwin') return;
  const timer = setInterval(() => freemem() < totalmem() * RESERVE && low(), 25);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** Node limits only the heap, so typed arrays, Buffers and WebAssembly are limited by watching the whole process. */
export async function watchMemory(
  child: ChildProcess,
  megabytes: number,
  exceeded: () => void,
): Promise<void> {
  for (;;) {
    await pause(INTERVAL);
    if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
    // A process that has just ended cannot be measured.
    const kilobytes = await kilobytesOf(child.pid).catch(() => 0);
    if (kilobytes > megabytes * 1024) return exceeded();
  }
}

async function kilobytesOf(pid: number): Promise<number> {
  if (IS_LINUX) return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  if (!IS_WINDOWS) return Number((await run('/bin/ps', ['-o', 'rss=', '-p', String(pid)])).stdout);
  const args = ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh'];
  const { stdout } = await run(windowsProgram('tasklist'), args, { windowsHide: true });
  // The last field is like "1.234 K", with the separators of the computer's language.
  return Number(stdout.split('","').at(-1)!.replace(/\D/g, ''));
}

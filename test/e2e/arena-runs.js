// Runs the built command in a folder of a test's own.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { BOTS, writeFiles } from './arena-bots.js';

export const COMMAND = resolve('dist/cli/main.js');
export const SHORT = ['--contest', 'survival', '--rounds', '1', '--pieces', '5', '--time-limit', '20000'];
export const FIRST = 'export default ({ placements }) => placements[0];';

/** The folder holds `BOTS` and these files, and has a space in its name, as many a teacher's has. */
export function classroom(test, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tetris class-'));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFiles(folder, { ...BOTS, ...files });

  /** The promise has the process as its `child`. */
  const run = (args, env = {}) => {
    let child;
    const options = { cwd: folder, env: { ...process.env, ...env } };
    const ended = new Promise((done) => {
      child = execFile(
        process.execPath,
        [COMMAND, '--lang', 'en', ...args],
        options,
        (_error, stdout, stderr) => done({ status: child.exitCode, stdout, stderr }),
      );
    });
    return Object.assign(ended, { child });
  };

  /** The lines of a CSV file, as objects with the headings as keys. */
  const sheet = (path) => {
    const [headings, ...lines] = readFileSync(join(folder, path), 'utf16le')
      .slice(1, -2)
      .split('\r\n')
      .map((line) => line.split('\t').map((cell) => cell.replace(/^"|"$/g, '')));
    return lines.map((cells) =>
      Object.fromEntries(headings.map((heading, index) => [heading, cells[index]])),
    );
  };

  /** One column of the first contest's rounds, by the names of the bots. */
  const column = (heading) =>
    Object.fromEntries(sheet('arena-1/rounds.csv').map((line) => [line.Bot, line[heading]]));

  return { folder, run, sheet, column };
}

/** A program that runs `report` stays connected to the test until it ends. */
export async function lifeline(test) {
  const ends = [];
  const open = new Set();
  let mostAtOnce = 0;
  const server = createServer((socket) => {
    mostAtOnce = Math.max(mostAtOnce, open.add(socket).size);
    socket.on('error', () => {}).resume();
    ends.push(new Promise((done) => socket.on('close', () => done(open.delete(socket)))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close());
  return {
    report: `new Promise((done) => process.getBuiltinModule('net').connect(${server.address().port}, '127.0.0.1', done))`,
    async connected(count) {
      while (ends.length < count) await once(server, 'connection');
    },
    ended: async () => (await Promise.all(ends)).length,
    mostAtOnce: () => mostAtOnce,
  };
}

/** Each key's text matches its pattern, and there are no other keys. */
export function assertMatches(texts, patterns) {
  assert.deepEqual(Object.keys(texts).sort(), Object.keys(patterns).sort());
  for (const [name, pattern] of Object.entries(patterns))
    assert.match(`${texts[name]}`, pattern, `${name}: ${texts[name]}`);
}

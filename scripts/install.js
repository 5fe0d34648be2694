// Installs the dependencies if any is missing, so that each npm script works alone in a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { FOLDERS } from './package/folders.js';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const workspaces = Object.keys(FOLDERS).map((name) => `@tetris-elements/${name}`);
const names = [...Object.keys({ ...dependencies, ...devDependencies }), ...workspaces];

if (names.some((name) => !existsSync(`node_modules/${name}/package.json`))) {
  console.log('Installing the dependencies.');
  // Without scripts, as `prepare` would build before a command that builds itself, or needs no build.
  // On Windows npm is a batch file, which only a shell can run.
  const { status } = spawnSync('npm install --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}

import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The release whose tabs may still be open when this build arrives. */
export const RELEASE = '0aafdd2';

/** Builds the release from git's history below `parent`, unless it is built there already. Gives its `dist`. */
export function builtRelease(parent) {
  const folder = resolve(parent, RELEASE);
  const dist = join(folder, 'dist');
  if (existsSync(join(dist, 'tetris.js'))) return dist;
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, RELEASE], { stdio: 'inherit' });
  execFileSync('tar', ['-xf', archive], { cwd: folder, stdio: 'inherit' });
  rmSync(archive);
  // It installs its own dependencies.
  execSync('npm run build', { cwd: folder, stdio: 'inherit' });
  return dist;
}

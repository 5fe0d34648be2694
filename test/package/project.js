import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Runs a program to its end and gives its output. A failure throws, with all that it printed. */
export function run(cwd, program, ...args) {
  // What npm and the test runner hand down would tie the program to the checkout.
  const inherited = /^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST|GIT_)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const options = { cwd, env, encoding: 'utf8' };
  // On Windows npm and npx are batch files, which only a shell can run.
  const { status, stdout, stderr, error } =
    process.platform === 'win32' && ['npm', 'npx'].includes(program)
      ? spawnSync([program, ...args.map((text) => `"${text}"`)].join(' '), { ...options, shell: true })
      : spawnSync(program, args, options);
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Makes a repository of the sources as they are now, with nothing installed or built. */
export function freshClone(folder) {
  const filter = (path) => !['.git', 'node_modules', 'dist'].includes(basename(path));
  cpSync('.', folder, { recursive: true, filter });
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Test');
}

/** Makes a project with the files of `consumer/`, and installs these packages in it. */
export function newProject(folder, ...packages) {
  mkdirSync(folder);
  cpSync('test/package/consumer', folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"private": true, "type": "module"}');
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
}

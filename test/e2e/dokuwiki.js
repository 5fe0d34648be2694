// A private copy of Debian's DokuWiki, served by PHP on loopback.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { installOnDebian } from '../../scripts/browser/find-browser.js';
import { freePort } from '../../scripts/browser/free-port.js';
import { eventually } from './eventually.js';

const PROGRAM = '/usr/share/dokuwiki';
/** What this machine's own wiki has configured is left out. */
const MACHINE_FILES = /local|auth\.php|htaccess|preload|farm/;
const DATA_FOLDERS = 'attic cache index locks log media media_attic media_meta meta pages tmp'.split(' ');

export const PASSWORD = 'only for this test';

/** Why DokuWiki cannot be tried here, or false. As root on Debian it is installed, and a failure to do so is no reason. */
export function whyNoDokuWiki() {
  if (existsSync(`${PROGRAM}/doku.php`) || installOnDebian('dokuwiki')) return false;
  return "This needs Debian's DokuWiki: sudo apt-get install --no-install-recommends dokuwiki";
}

function copyInto(folder) {
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const filter = (path) => basename(path) !== '.htaccess';
  cpSync(PROGRAM, folder, { recursive: true, dereference: true, filter });
  cpSync('/etc/dokuwiki', join(folder, 'conf'), {
    recursive: true,
    filter: (path) => !MACHINE_FILES.test(path),
  });
  for (const name of DATA_FOLDERS) mkdirSync(join(folder, 'data', name), { recursive: true });

  // Debian's preload.php points to /etc. The Extension Manager would call dokuwiki.org by fsockopen.
  write('inc/preload.php', '<?php function fsockopen() { return false; }');
  write(
    'conf/local.php',
    `<?php $conf = array_merge($conf, ['title' => 'Intranet', 'lang' => 'de', 'savedir' => './data',
      'useacl' => 1, 'superuser' => '@admin', 'updatecheck' => 0, 'dnslookups' => 0]);`,
  );
  const hash = createHash('md5').update(PASSWORD).digest('hex');
  write('conf/users.auth.php', `admin:${hash}:Admin::admin,user\neditor:${hash}:Editor::user\n`);
  write('conf/acl.auth.php', '* @ALL 1\n* @user 8\n');
}

/** Starts a German wiki without pages, which has the users `admin` and `editor`. */
export async function startDokuWiki() {
  const root = mkdtempSync(join(tmpdir(), 'tetris-dokuwiki-'));
  const folder = join(root, 'wiki');
  copyInto(folder);
  const address = `127.0.0.1:${await freePort()}`;
  const settings = [
    'disable_functions=fsockopen',
    'allow_url_fopen=0',
    'opcache.enable=0',
    `session.save_path=${root}`,
  ];
  const php = spawn('php', [...settings.flatMap((each) => ['-d', each]), '-S', address, '-t', root], {
    stdio: 'ignore',
  });
  const closed = once(php, 'close');
  const url = `http://${address}/wiki/`;
  await eventually(() => fetch(`${url}VERSION`));
  return {
    url,
    folder,
    async close() {
      php.kill();
      await closed;
      rmSync(root, { recursive: true });
    },
  };
}

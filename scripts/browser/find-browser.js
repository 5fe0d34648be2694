import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

/** This list replaces the driver's own, so it repeats what matters of that. */
const FEATURES_OFF = [
  // The address bar's menus are pages of their own, which double the cost of each new window.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // It holds input back while a page loads.
  'PaintHolding',
  // These use the network.
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
];

/** Flags that keep a test browser quiet and off the network. As root, it only starts without its sandbox. */
export const browserFlags = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${FEATURES_OFF}`,
  ...(isRoot ? ['--no-sandbox'] : []),
];

/**
 * Each name in each folder that is set.
 *
 * @param {(string | undefined)[]} folders
 * @param {string[]} names
 */
function within(folders, names) {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
}

/** @param {string[]} names */
function onPath(names) {
  return within((process.env.PATH ?? '').split(delimiter), names);
}

function usualPlaces() {
  const { env, platform } = process;
  if (platform === 'win32') {
    return within(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      [
        'Google/Chrome/Application/chrome.exe',
        'Chromium/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ],
    );
  }
  if (platform === 'darwin') {
    return within(
      ['/Applications', join(homedir(), 'Applications')],
      ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
    );
  }
  return onPath([
    'google-chrome',
    'google-chrome-stable',
    'chromium',
    'chromium-browser',
    'microsoft-edge',
    'microsoft-edge-stable',
  ]);
}

/**
 * It gives false where it may not try, which is anywhere but as root on Debian.
 *
 * @param {string} name
 */
export function installOnDebian(name) {
  if (!isRoot || !existsSync('/etc/debian_version')) return false;
  console.log(`Installing Debian's ${name} package.`);
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync(
    'apt-get',
    ['install', '-qq', '-y', '--no-install-recommends', name, 'fonts-liberation'],
    options,
  );
  return true;
}

/** The path of Chrome, Chromium or Edge. Without one, the process ends and says what to do. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    return existsSync(chosen) ? chosen : giveUp(`CHROME_PATH is "${chosen}", but there is no such file.`);
  }
  const search = () => usualPlaces().find((path) => existsSync(path));
  if (!search()) installOnDebian('chromium');
  return search() ?? giveUp('The tests need Chrome, Chromium or Edge, and none was found.');
}

/**
 * The path of a program for the further browsers, named as its Debian package or as `program`.
 *
 * @param {string} debianPackage
 * @param {string} program
 */
export function findProgram(debianPackage, program) {
  const search = () => onPath([debianPackage, program]).find((path) => existsSync(path));
  if (!search()) installOnDebian(debianPackage);
  const path = search();
  if (path) return path;
  console.error(`${program} is not on the path. On Debian: sudo apt-get install ${debianPackage}`);
  process.exit(1);
}

/**
 * @param {string} reason
 * @returns {never}
 */
function giveUp(reason) {
  console.error(`${reason}
Install one, then run the command again:
  Debian   sudo apt-get install chromium
  Ubuntu   sudo snap install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome
If yours is in an unusual place, set CHROME_PATH to its program file.`);
  process.exit(1);
}

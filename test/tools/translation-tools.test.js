// Takes the template for translators through the tools that translators use. It needs them installed, so `npm test` leaves it out.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { env } from 'node:process';
import { after, describe, it } from 'node:test';
import { register } from 'tsx/esm/api';
import { findProgram } from '../../scripts/browser/find-browser.js';
import { bundle } from '../../scripts/build/bundle.js';
import { translationTemplates } from '../../scripts/build/translation-templates.js';
import { ENTRIES } from '../../scripts/package/entries.js';
import { filledTemplate } from '../e2e/filled-template.js';

register();
const { readLanguageFile } = await import('@tetris-elements/i18n');

// Debian keeps Qt's programs off the path.
env.PATH += `${delimiter}/usr/lib/qt6/bin`;

const scratch = mkdtempSync(join(tmpdir(), 'tetris-xliff-'));
const textOf = (name) => readFileSync(join(scratch, name), 'utf8');
const write = (name, text) => writeFileSync(join(scratch, name), text);
const run = (debianPackage, program, ...args) =>
  execFileSync(findProgram(debianPackage, program), args, { cwd: scratch });

/** Stands for a translator's work: a tool leaves a target alone if it has not changed. */
const MARK = '¡';

/** Each message's id and placeholders, as the game reads them. */
async function placeholdersIn(name) {
  const { catalogs, skipped, problem } = await readLanguageFile(new File([textOf(name)], name));
  assert.deepEqual({ problem, skipped }, { problem: undefined, skipped: [] });
  return Object.entries(catalogs.get('es'))
    .map(([id, message]) => `${id} ${[message].flat().filter(Number.isInteger)}`)
    .sort();
}

async function assertWhole(name) {
  assert.ok(textOf(name).includes(`${MARK}\${`), 'the tool has rewritten the targets');
  assert.deepEqual(await placeholdersIn(name), await placeholdersIn('es.xlf'));
}

describe('a template keeps every message, note and placeholder', async () => {
  const [{ code }] = translationTemplates((await bundle([ENTRIES.index])).code, '', '');
  const blank = code.replace('target-language=""', 'target-language="es"');
  write('blank.xlf', blank);
  write('es.xlf', filledTemplate(code, 'es'));
  after(() => rmSync(scratch, { recursive: true, force: true }));

  const NOTE = /Puts the piece aside for later\s+Deutsch: Halten/;

  it('through translate-toolkit', async () => {
    run('translate-toolkit', 'xliff2po', '--progress=none', 'blank.xlf', 'es.po');
    assert.match(textOf('es.po'), NOTE);
    write(
      'es.po',
      textOf('es.po').replace(/^msgid ((?:".*"\n)+)msgstr ""\n(?!")/gm, `msgid $1msgstr "${MARK}"\n$1`),
    );
    // It fills only the first of the units that have the same English, so the others are filled before.
    run('translate-toolkit', 'pomerge', '--progress=none', '-t', 'es.xlf', '-i', 'es.po', '-o', 'merged.xlf');
    await assertWhole('merged.xlf');
  });

  it('through Qt’s lconvert', async () => {
    run('qt6-l10n-tools', 'lconvert', 'blank.xlf', '-o', 'es.ts');
    assert.match(textOf('es.ts'), NOTE);
    write(
      'es.ts',
      textOf('es.ts').replace(/<source>(.*?)<\/source>.*?<translation\b[^>]*>/gs, `$&${MARK}$1`),
    );
    run('qt6-l10n-tools', 'lconvert', 'es.ts', '-o', 'converted.xlf');
    await assertWhole('converted.xlf');
  });
});

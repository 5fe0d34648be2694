import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { assertShown } from './shown.js';
import { fileUrl } from './site.js';

const downloads = mkdtempSync(join(tmpdir(), 'tetris-studio-'));
after(() => rmSync(downloads, { recursive: true }));

/** Presses a button, and gives the path of the file that it downloads. */
async function download(button) {
  const [file] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  const path = join(mkdtempSync(join(downloads, 'file-')), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Someone who has double-clicked `studio.html`, in English and without a network. */
export class Teacher {
  static async at(visit) {
    const player = await visit(fileUrl('studio.html'), { locale: 'en', offline: true });
    return new Teacher(player.at(player.page.locator('tetris-studio')));
  }

  constructor(player) {
    this.player = player;
    this.page = player.page;
  }

  turnTo(tab) {
    return this.page.getByRole('tab', { name: tab }).click();
  }

  type(label, text) {
    return this.page.getByRole('textbox', { name: label, exact: true }).fill(text);
  }

  /** A puzzle of one row, which an I piece fills. */
  async draw(title, row) {
    await this.page.getByRole('button', { name: 'Draw a puzzle' }).click();
    await this.type('Title', title);
    for (const { index } of row.matchAll(/X/g))
      await this.page.getByRole('gridcell', { name: `Row 1, column ${index + 1}`, exact: true }).click();
    await this.type('Pieces, in their order', 'I');
    await this.type('Piece limit', '1');
  }

  async open(lesson) {
    const buffer = Buffer.from(JSON.stringify({ format: 'tetris-elements/lesson', version: 1, ...lesson }));
    await this.pick('Open…', { name: 'lesson.json', mimeType: 'application/json', buffer });
    await assertShown(this.page.getByRole('heading', { name: 'Task 1' }));
  }

  async pick(button, files) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.player.button(button).click(),
    ]);
    await chooser.setFiles(files);
  }

  download(button) {
    return download(this.player.button(button));
  }

  async handOut(button) {
    await this.turnTo('Hand out');
    return this.download(button);
  }

  async readResults(paths) {
    await this.turnTo('Results');
    await this.pick('Add hand-ins', paths);
    await assertShown(this.page.getByText(/hand-ins? checked/));
  }

  /** Each row of the table of results as a screen reader has it. */
  table() {
    const rows = this.page.getByRole('grid', { name: 'Pupils and tasks' }).locator('tbody tr');
    return rows.evaluateAll((all) =>
      all.map(({ cells }) => [...cells].map((cell) => cell.firstElementChild?.ariaLabel ?? cell.innerText)),
    );
  }
}

/** Someone in front of an English `<tetris-lesson>`, in the page or in a frame of it. */
export class Pupil {
  constructor(player, within = player.page) {
    this.player = player.at(within.locator('tetris-lesson'));
    this.lesson = this.player.app;
  }

  progress() {
    return this.lesson.evaluate(({ progress }) => progress);
  }

  /** Starts the task on show, and presses a key every `pace` milliseconds. */
  async play(keys, pace = 100) {
    await this.player.start();
    for (const key of keys) {
      await this.player.wait(pace);
      await this.player.press(key);
    }
  }

  /** Leaves a result, which takes no input at first. */
  async goOn() {
    await this.player.wait(2000);
    await this.player.button('Next task').click();
  }

  /** Closes a result and hands in. Without a name, it keeps the one that is filled in. */
  async handIn(name) {
    await this.player.wait(2000);
    await this.player.press('Escape');
    return this.download(name);
  }

  /** Presses Hand in and Download. */
  async download(name) {
    await this.player.button('Hand in').last().click();
    if (name) await this.lesson.getByLabel('Your name', { exact: true }).last().fill(name);
    return download(this.player.button('Download'));
  }
}

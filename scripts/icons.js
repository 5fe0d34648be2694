// Draws the desktop icons from demo/icon.svg. They are committed, so that a build needs no browser.
import { readFileSync, writeFileSync } from 'node:fs';
import { launchBrowser } from './browser/launch.js';

const SIZES = [16, 32, 48, 256];

/**
 * An .ico file is a header, 16 bytes about each picture, and then the pictures.
 *
 * @param {Buffer[]} pictures
 */
function icoOf(pictures) {
  const head = Buffer.alloc(6 + 16 * pictures.length);
  head.writeUInt16LE(1, 2); // an icon, not a cursor
  head.writeUInt16LE(pictures.length, 4);
  let offset = head.length;
  for (const [index, picture] of pictures.entries()) {
    const entry = head.subarray(6 + 16 * index);
    entry.fill(SIZES[index] % 256, 0, 2); // width and height, where 0 means 256
    entry.writeUInt16LE(1, 4); // colour planes
    entry.writeUInt16LE(32, 6); // bits a pixel
    entry.writeUInt32LE(picture.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += picture.length;
  }
  return Buffer.concat([head, ...pictures]);
}

const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  await page.setContent(
    `<!doctype html><body style="display: grid; margin: 0">${readFileSync('demo/icon.svg')}`,
  );
  const pictures = [];
  for (const size of SIZES) {
    await page.setViewportSize({ width: size, height: size });
    pictures.push(await page.screenshot({ omitBackground: true }));
  }
  writeFileSync('scripts/desktop/tetris.png', pictures[SIZES.indexOf(256)]);
  writeFileSync('scripts/desktop/tetris.ico', icoOf(pictures));
} finally {
  await browser.close();
}

import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readClassFiles } from '@tetris-elements/store/class-files';
import { zipOf } from '../../../shared/store/test/zips.js';
import { BOT_FILE_LIMIT, findBots } from './index.js';

const BOT = 'export default ({ placements }) => placements[0];';
const importing = (path) => `import '${path}';\n${BOT}`;

async function sorted(files) {
  const { bots, others } = await findBots(
    await readClassFiles([new File([zipOf(files)], 'c.zip')], BOT_FILE_LIMIT),
  );
  expect(bots.length + others.length).to.equal(Object.keys(files).length);
  return {
    names: bots.map(({ name }) => name),
    reasons: Object.fromEntries(
      others.map(({ file, problem }) => [file.path.slice('c.zip/'.length), problem]),
    ),
  };
}

describe('a class’s files', () => {
  it('each give a bot or a reason', async () => {
    const { names, reasons } = await sorted({
      'ada.js': BOT,
      'ben.js.txt': BOT,
      'cem.MJS': `\ufeff${BOT}`,
      'dan.js': 'function bot() {}',
      'eva.js': 'export default [;',
      'fay.py': 'print()',
      'gus.js': Buffer.from(`// Größe\n${BOT}`, 'latin1'),
      'hal.js': ' \n',
      'ida.pdf': '%PDF',
      'jan.rar': 'Rar!',
      'kim.js': "require('readline').createInterface(process.stdin);",
    });
    expect(names).to.eql(['ada', 'ben', 'cem', 'dan', 'eva']);
    expect(reasons).to.eql({
      'fay.py': 'other-language',
      'gus.js': 'not-utf-8',
      'hal.js': 'empty',
      'ida.pdf': 'not-a-bot',
      'jan.rar': 'other-archive',
      'kim.js': 'other-language',
    });
  });

  it('are named after their folders where the names are alike, and else after themselves', async () => {
    const alike = { 'Anna/Mein-Bot.js': BOT, 'Ben/src/mein-bot.js': BOT, 'Cem/a.js': BOT, 'Cem/b.js': BOT };
    expect((await sorted(alike)).names).to.eql(['Anna', 'Ben', 'Cem – a', 'Cem – b']);
    expect((await sorted({ 'old/low.js': BOT, 'new/tidy.js': BOT })).names).to.eql(['tidy', 'low']);
  });

  it('are named as Moodle names the pupils, also two of one name', async () => {
    const { names } = await sorted({
      'Max Meier_7_assignsubmission_file/a.js': BOT,
      'Max Meier_8_assignsubmission_file/b.js': BOT,
      'Zoë Öz_9_assignsubmission_file_c.js': BOT,
    });
    expect(names).to.eql(['Max Meier', 'Max Meier', 'Zoë Öz']);
  });

  it('give one bot for a pupil’s several modules', async () => {
    const { names, reasons } = await sorted({
      'Anna/bot.js': importing('./lib/judge.js'),
      'Anna/lib/judge.js': 'export default () => 1;',
      'Anna/try.js': "import bot from './bot.js';",
      'Ben/bot.js': BOT,
    });
    expect(names).to.eql(['Anna', 'Ben']);
    expect(reasons).to.eql({ 'Anna/lib/judge.js': 'part-of-bot', 'Anna/try.js': 'part-of-bot' });
  });

  it('keep a bot that another pupil imports, in a flat folder', async () => {
    const { names, reasons } = await sorted({
      'ada.js': importing('./tools.js'),
      'ben.js': "export { default } from './ada.js';",
      'tools.js': "export * from './more.js';",
      'more.js': 'export const one = 1;',
    });
    expect(names).to.eql(['ada', 'ben']);
    expect(reasons).to.have.keys('tools.js', 'more.js');
  });
});

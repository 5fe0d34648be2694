import { expect, mount, shown, until } from '../../../../../test/harness/index.js';
import { zipOf } from '../../../../shared/store/test/zips.js';
import { catchDownloads } from '../../test/tab.js';
import {
  field,
  fill,
  GAP,
  handedOut,
  storedTitles,
  lessonFile,
  mountStudio,
  notice,
  pickFile,
  press,
  studioWith,
  titles,
} from '../../test/writing.js';

const fixture = async (name) => (await fetch(`/packages/apps/studio/test/${name}`)).blob();

async function noticeOn(content, name) {
  pickFile(content, name);
  await until(() => notice().startsWith(name));
  return notice().slice(`${name}: `.length);
}

describe('a file that is opened in the studio', () => {
  for (const name of ['handout-v1.html.txt', 'handout-v1-scorm.zip'])
    it(`gives the lesson of the first studio’s ${name}`, async () => {
      await mountStudio();
      pickFile(await fixture(name), name.replace('.txt', ''));
      await until(() => shown('tetris-studio-task'));
      const lesson = await handedOut();
      expect(lesson).to.include({ name: 'lesson-k3x9a0q7bd', label: 'Woche 1: Lücken' });
      expect(lesson.tasks[0]).to.deep.include({
        ...GAP,
        label: 'Eine Zeile',
        text: 'Fülle die Lücke.\n</script> <!-- $& 🙂;',
      });
      expect(lesson.tasks[1]).to.include({ mode: 'sprint', seed: '7b' });
    });

  it('is known again if it is one of the studio’s own, and adds no lesson', async () => {
    const library = await mount('<script type="application/json" id="tetris-library"></script>');
    library.textContent = JSON.stringify({ script: '', licenses: '', bots: { examples: {} } });
    const downloads = catchDownloads();
    await studioWith([GAP, GAP, GAP]);
    await fill(field('queue'), '?');
    await handedOut();
    for (const way of ['HTML file', 'SCORM zip', 'lesson file']) await press(`Download ${way}`);
    await press(shown('#write-tab'));
    expect(downloads).to.have.length(3);
    for (const file of downloads) {
      await press('New lesson');
      expect(await noticeOn(file, file.name)).to.equal('You already have this lesson. It is open now.');
      expect(field('queue').value).to.equal('?');
    }
    expect(await storedTitles()).to.eql(['Week 1']);
  });

  it('has its unfinished tasks in their places, comes out as it went in, and plays without them', async () => {
    const downloads = catchDownloads();
    const file = await fixture('lesson-v2-unfinished.json');
    const studio = await mountStudio();
    pickFile(file);
    await until(() => shown('tetris-studio-task'));
    expect(titles()).to.eql(['Turnier', 'Unfertig', 'Revanche']);
    await handedOut();
    await press('Download lesson file');
    const opened = JSON.parse(await file.text());
    Object.assign(opened.unfinished[0], { chapter: '', bag: '', linePoints: '', fallTimes: '' });
    expect(JSON.parse(await downloads[0].text())).to.eql({ ...opened, version: 4 });
    studio.remove();
    const lesson = await mount(
      '<tetris-lesson src="/packages/apps/studio/test/lesson-v2-unfinished.json"></tetris-lesson>',
    );
    await until(() => lesson.progress?.tasks.length);
    expect(lesson.progress.tasks.map(({ label }) => label)).to.eql(['Turnier', 'Revanche']);
  });

  it('is kept beside another version of its lesson', async () => {
    await studioWith([GAP]);
    expect(await noticeOn(lessonFile([{ ...GAP, label: 'Older' }]), 'week.json')).to.include(
      'another version',
    );
    expect([titles(), await storedTitles()]).to.eql([['Older'], ['Week 1', 'Week 1']]);
  });

  it('is refused with its cause, and the work stays', async () => {
    await studioWith([GAP]);
    const page = await (await fixture('handout-v1.html.txt')).text();
    const zip = await fixture('handout-v1-scorm.zip');
    const windows1252 = (text) => Uint8Array.from(text, (sign) => sign.charCodeAt(0));
    const refusals = [
      ['old.json', windows1252(lessonFile([{ label: 'Lücke' }])), 'UTF-8'],
      ['old.html', windows1252(page), 'UTF-8'],
      ['cut.html', page.slice(0, page.indexOf('Turnier')), 'cut off'],
      ['cut.zip', zip.slice(0, 900), 'damaged'],
      ['other.html', '<!doctype html><p>Hello', 'no lesson in this file'],
      ['other.zip', zipOf({ 'notes.txt': 'Hello' }), 'no lesson in this file'],
      ['huge.html', page.padEnd(8_000_001), 'The limit is 8 MB'],
      ['odd.json', lessonFile([GAP]).replace('{', '{"unfinished":[7],'), 'damaged'],
    ];
    for (const [name, content, cause] of refusals)
      expect(await noticeOn(content, name), name).to.include(cause);
    expect([titles(), await storedTitles()]).to.eql([['Gap'], ['Week 1']]);
  });
});

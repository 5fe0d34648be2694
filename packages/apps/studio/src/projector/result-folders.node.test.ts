import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEFAULT_CONTEST, writeContestFile } from '@tetris-elements/arena';
import { CLASS_FILE_LIMITS } from '@tetris-elements/store/class-files';
import { zipOf } from '../../../../shared/store/test/zips.js';
import { first, participant, resultsOf } from '../../../arena/test/contests.js';
import { readResultFolders } from './result-folders.js';

const contest = { ...DEFAULT_CONTEST, discipline: 'survival', rounds: 2, pieces: 8 };

/** The texts of a folder's files, by their paths. */
async function folderFiles(settings = contest) {
  const bots = [participant(first, 'Ada'), participant(({ placements }) => placements.at(-1), 'Müller')];
  const results = await resultsOf(settings, bots);
  const replayFiles = results.records.map((_, index) => `${index}-Müller.json`);
  const replays = results.records.map(({ replay }, index) => [
    `replays/${replayFiles[index]}`,
    JSON.stringify(replay),
  ]);
  const contestFile = JSON.stringify(writeContestFile({ contest: settings, results, replayFiles }));
  return { 'contest.json': contestFile, 'rounds.csv': '', ...Object.fromEntries(replays) };
}

const within = (folder, files) => Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]);
const picked = (folder, files) =>
  within(folder, files).map(([path, text]) =>
    Object.assign(new File([text], path.split('/').at(-1)), { webkitRelativePath: path }),
  );
const zipped = (...entries) => [new File([zipOf(Object.fromEntries(entries.flat()), 0)], 'all.zip')];
const hasReplays = ({ results }) => results.records.map(({ replay }) => replay !== null);

describe('a folder of results', () => {
  it('is read when picked, and from a zip as macOS packs it, however many other files there are', async () => {
    const others = [...Array(CLASS_FILE_LIMITS.count + 1).keys()].map((index) => [
      `replays/0-${index}.json`,
      '',
    ]);
    const files = { ...(await folderFiles()), ...Object.fromEntries(others) };
    const decomposed = within('arena-1', files).map(([path, text]) => [path.normalize('NFD'), text]);
    for (const sources of [picked('arena-1', files), zipped(decomposed)]) {
      const { contests, refused } = await readResultFolders(sources);
      expect(refused).to.be.empty;
      expect(contests.map(hasReplays)).to.eql([[true, true, true, true]]);
      expect(contests[0]).to.include({ lostReplays: 0, limit: undefined });
    }
  });

  it('does without a replay that is missing, damaged or of another contest', async () => {
    const [files, other] = [await folderFiles(), await folderFiles({ ...contest, seed: 'other' })];
    delete files['replays/0-Müller.json'];
    files['replays/1-Müller.json'] = files['replays/1-Müller.json'].replace(/"log":"./, '"log":"?');
    files['replays/2-Müller.json'] = other['replays/2-Müller.json'];
    const { contests } = await readResultFolders(picked('arena-1', files));
    expect(contests.map(hasReplays)).to.eql([[false, false, false, true]]);
    expect(contests[0].lostReplays).to.equal(3);
  });

  it('gets its own reason among others', async () => {
    const files = await folderFiles();
    const changed = (change) => ({ 'contest.json': change(files['contest.json']) });
    const { contests, refused } = await readResultFolders(
      zipped(
        within(
          'cut',
          changed((text) => text.slice(0, 99)),
        ),
        within('earlier', { 'rounds.csv': '', 'table.csv': '' }),
        within('good', files),
        within(
          'newer',
          changed((text) => text.replace('"version":1', '"version":99')),
        ),
      ),
    );
    expect(contests.map(({ path }) => path)).to.eql(['all.zip/good']);
    expect(refused.map(({ path, problem }) => `${path}: ${problem}`)).to.eql([
      'all.zip/cut/contest.json: cut-off',
      'all.zip/earlier: no-contest-file',
      'all.zip/newer/contest.json: newer-version',
    ]);
  });
});

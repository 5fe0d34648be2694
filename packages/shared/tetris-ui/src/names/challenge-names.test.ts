import '@tetris-elements/game';
import { expect, mount } from '../../../../../test/harness/index.js';
import { challengeLabel } from './challenge-names.js';

describe('the label of a challenge', () => {
  it('translates a week and a day, and leaves any other name as it is', async () => {
    const { t } = (await mount('<tetris-game lang="de"></tetris-game>')).context;
    expect(challengeLabel('2027-W01', t)).to.equal('KW 1, 2027');
    expect(challengeLabel('2026-12-31', t)).to.equal('31. Dezember 2026');
    for (const name of ['KW 3', '2026', '2026-02-30', 'Finale'])
      expect(challengeLabel(name, t)).to.equal(name);
  });
});

import { sendMouse, setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import { axeFaults, THEMES } from '../../../../test/harness/axe.js';
import {
  all,
  click,
  control,
  expect,
  expectText,
  focused,
  freshStorage,
  isShown,
  mount,
  mouse,
  pressKeys,
  rendered,
  textOf,
  variants,
} from '../../../../test/harness/index.js';
import {
  choose,
  chosenIn,
  clickIn,
  eachSection,
  lookFor,
  mountSettings,
  openSection,
  optionsOf,
} from '../test/form.js';

describe('<tetris-settings>', () => {
  it('sets the opponent’s level, in versus only and unless the page has fixed it', async () => {
    const { game, form } = await mountSettings();
    expect((await lookFor('Opponent')).disabled).to.be.true;
    await choose('Mode', 'Versus');
    await choose('Opponent', 10);
    expect([game.state.opponent.level, (await control('Opponent')).disabled]).to.eql([10, false]);
    expect(textOf(form)).to.include('Opponent Bot 10');
    game.opponent = 4;
    await rendered();
    expect(await control('Opponent')).to.include({ disabled: true, value: '4' });
  });

  it('explains the settings whose names are not enough, also to a screen reader', async () => {
    await mountSettings();
    for (const [name, text] of [
      ['Difficulty', 'the faster the pieces fall'],
      ['Keep moving', 'while you hold left or right'],
      ['Announcements', 'your screen reader says'],
    ]) {
      const input = await lookFor(name);
      const description = input.getRootNode().getElementById(input.getAttribute('aria-describedby'));
      expect(textOf(description)).to.include(text);
    }
  });

  it('every setting applies at once, and is still there on the next visit', async () => {
    const { game, form } = await mountSettings();
    await choose('Colours', 'Dark');
    await choose('Size', 110);
    await choose('Rule set', 'Modern');
    await choose('Mode', 'Ultra');
    await choose('Difficulty', 5);
    await choose('Music', 70);
    await choose('Effects', 0);
    await choose('Wait before moving on', 600);
    await choose('Time for each step', 200);
    await choose('Speed downward', 7);
    await choose('Pieces in the preview', 5);
    await choose('Announcements', 'Brief');
    const switches = ['Ghost piece', 'Marks on the pieces', 'Hint in the next round', 'Mute', 'Keep moving'];
    for (const name of [...switches, 'Guide tones', 'Countdown']) await clickIn(name);
    await choose('Language', 'Deutsch');
    const chosen = {
      ...{ lang: 'de', theme: 'dark', scale: 110, rules: 'modern', mode: 'ultra', startLevel: 5 },
      ...{ ghost: false, marks: true, hint: false, repeat: false, repeatDelay: 600, repeatInterval: 200 },
      ...{ musicVolume: 70, effectsVolume: 0, muted: true, cues: true, speech: 'brief' },
      ...{ softDrop: 7, previews: 5, countdown: false },
    };
    expect(game.state.settings).to.include(chosen);
    await openSection('round');
    expect(textOf(form)).to.include('Schwierigkeit Level 5');

    game.parentElement.remove();
    const next = await mountSettings();
    expect(next.game.state.settings).to.include(chosen);
    expect(await chosenIn('Modus')).to.equal('Ultra');
    expect((await lookFor('Stumm')).checked).to.equal(true);
  });

  it('the player’s language and theme come before the page’s, until they are given back', async () => {
    const { game } = await mountSettings('lang="de" theme="retro"');
    expect(optionsOf(await control('Sprache'))).to.deep.equal(['Wie die Seite', 'Deutsch', 'English']);
    await choose('Farben', 'Hell');
    await choose('Sprache', 'English');
    expect(game.state.settings).to.include({ lang: 'en', theme: 'bib' });
    await choose('Colours', 'As the page');
    await choose('Language', 'As the page');
    expect(game.state.settings).to.include({ lang: 'de', theme: 'retro' });
  });

  it('shows a choice that happens to equal the page’s, in every form', async () => {
    const [first, second] = [await mountSettings(), await mountSettings()];
    await choose('Language', 'English', first.form);
    expect(await chosenIn('Language', second.form)).to.equal('English');
  });

  it('shows what the page has fixed as fixed, and the player’s choice again once it is free', async () => {
    const { game } = await mountSettings();
    await choose('Mode', 'Sprint');
    game.mode = 'relaxed';
    await rendered();
    const mode = await control('Mode');
    expect([mode.disabled, await chosenIn('Mode')]).to.deep.equal([true, 'Relaxed']);
    const reason = mode.getRootNode().getElementById(mode.getAttribute('aria-describedby'));
    expect(textOf(reason)).to.equal('This page has fixed it for everyone.');
    expect((await control('Rule set')).disabled).to.equal(false);

    game.mode = null;
    await rendered();
    expect([mode.disabled, await chosenIn('Mode')]).to.deep.equal([false, 'Sprint']);
  });

  it('offers the number of previews only under the modern rules', async () => {
    const { game, form } = await mountSettings();
    expect((await lookFor('Pieces in the preview')).disabled).to.equal(true);
    expect(textOf(form)).to.include('Pieces in the preview 1 Only with “Modern”.');
    await choose('Rule set', 'Modern');
    await choose('Pieces in the preview', 5);
    game.send({ type: 'start' });
    expect(game.state.next).to.have.length(5);
  });

  it('keeps the size slider under the pointer until it is let go', async () => {
    const { game, form } = await mountSettings();
    const slider = await control('Size');
    await mouse('move', slider);
    await mouse('down');
    const before = slider.getBoundingClientRect().toJSON();
    await sendMouse({ type: 'move', position: [Math.round(before.right), Math.round(before.top + 22)] });
    game.send({ type: 'configure', settings: { muted: true } });
    await rendered();
    expect(slider.getBoundingClientRect().toJSON()).to.deep.equal(before);
    expect(textOf(form)).to.include('Size 200%');
    await mouse('up');
    expect(game.state.settings.scale).to.equal(200);
  });

  it('resets the settings after a question, and not after a No', async () => {
    const { game } = await mountSettings();
    const defaults = game.state.settings;
    game.send({ type: 'configure', settings: { theme: 'dark', muted: true, keys: { left: ['KeyJ'] } } });
    const changed = game.state.settings;

    await clickIn('Reset settings');
    await click('No');
    await clickIn('Reset settings');
    await pressKeys('Escape');
    expect(game.state.settings).to.equal(changed);

    await clickIn('Reset settings');
    await click('Yes');
    expect(game.state.settings).to.deep.equal(defaults);
    expect(focused()).to.equal(await control('Reset settings'));
    expect(await chosenIn('Colours')).to.equal('As the page');
  });

  for (const opener of ['Reset settings', 'Hold: add a key', 'Hold: add a button']) {
    it(`the dialog of "${opener}" goes when the page resumes the round, and keys work again`, async () => {
      const { game } = await mountSettings();
      await lookFor(opener);
      game.send({ type: 'start' });
      await click(opener);
      expect(all('dialog:modal').length).to.equal(1);

      game.send({ type: 'resume' });
      await rendered();
      expect(all('tetris-dialog').length).to.equal(0);
      expect(game.state.status).to.equal('playing');
      await pressKeys('p');
      expect(game.state.status).to.equal('paused');
    });

    it(`the dialog of "${opener}" stays away if a listener undoes its pause`, async () => {
      const { game } = await mountSettings();
      await lookFor(opener);
      game.send({ type: 'start' });
      game.addEventListener('tetris-state', () => game.send({ type: 'resume' }));
      (await control(opener)).click();
      await rendered();
      expect(all('tetris-dialog').length).to.equal(0);
    });

    it(`the dialog of "${opener}" stays away if the round resumes before it has opened`, async () => {
      const { game } = await mountSettings();
      await lookFor(opener);
      game.send({ type: 'start' });
      (await control(opener)).click();
      game.send({ type: 'resume' });
      await rendered();
      expect(all('tetris-dialog').length).to.equal(0);
    });
  }

  it('storage denied: a change still applies, and the form says that it will not last', async () => {
    const denial = new DOMException('Denied', 'SecurityError');
    sinon.stub(Storage.prototype, 'getItem').throws(denial);
    sinon.stub(Storage.prototype, 'setItem').throws(denial);
    const { game, form } = await mountSettings(`storage="${freshStorage()}"`);
    expect(textOf(form)).to.include('last only until you close this page');
    await clickIn('Mute');
    expect(game.state.settings.muted).to.equal(true);
  });

  it('storage full: the form says so, and the change is stored with the next one that fits', async () => {
    const { game, form } = await mountSettings(`storage="${freshStorage()}"`);
    sinon.stub(Storage.prototype, 'setItem').throws(new DOMException('Full', 'QuotaExceededError'));
    await clickIn('Mute');
    expect(textOf(form)).to.include('last only until you close this page');

    sinon.restore();
    await clickIn('Guide tones');
    expect(textOf(form)).not.to.include('last only');
    expect(game.state.settings).to.include({ muted: true, cues: true });
  });

  it('order: shows nothing until its game arrives', async () => {
    const form = await mount('<tetris-settings for="late"></tetris-settings>');
    expect(textOf(form)).to.equal('');
    await mount('<tetris-game id="late"></tetris-game>');
    await expectText(form, 'Colours');
  });

  for (const theme of variants(THEMES)) {
    it(`passes axe in the theme ${theme}`, async () => {
      const { form } = await mountSettings(`theme="${theme}" mode="ultra"`);
      for await (const section of eachSection(form)) {
        expect(await axeFaults(form), section).to.eql([]);
      }
    });
  }

  for (const scale of [75, 200]) {
    it(`fits 320 px at ${scale} %, with targets of 44 px`, async () => {
      await setViewport({ width: 320, height: 600 });
      try {
        const { game, form } = await mountSettings('lang="de"');
        game.send({ type: 'configure', settings: { scale } });
        for await (const section of eachSection(form)) {
          expect(document.documentElement.scrollWidth, section).to.be.at.most(320);
          for (const target of all('button, input, select, summary', form).filter(isShown)) {
            const { width, height } = target.getBoundingClientRect();
            expect(Math.min(width, height), target.outerHTML).to.be.at.least(43.9);
          }
        }
      } finally {
        await setViewport({ width: 800, height: 600 });
      }
    });
  }
});

import sinon from 'sinon';
import {
  all,
  click,
  control,
  eventually,
  expect,
  expectText,
  focused,
  freshStorage,
  nameOf,
  pickFile,
  textOf,
} from '../../../../../test/harness/index.js';
import { shipped, unit, urlOf, xliff } from '../../../i18n/test/files.js';
import {
  chosenIn,
  lookFor,
  mountSettings,
  openSection,
  optionsOf,
} from '../../../../elements/settings/test/form.js';

const DUTCH = xliff('nl', unit('settings.lang', 'Taal'));
const KEY = 'tetris-elements/shared/default/languages';

async function load(form, content, expected, name = 'mine.xlf') {
  await openSection('computer', form);
  pickFile(form, content, name);
  await expectText(form, expected);
}

describe('LL030: a language file from disk', () => {
  it('applies at once, appears in its own name, and is there on the next visit', async () => {
    const { game, form } = await mountSettings('lang="de"');
    await load(form, DUTCH, 'Geladen: Nederlands');
    expect(await chosenIn('Taal')).to.equal('Nederlands');
    game.parentElement.remove();
    await mountSettings('lang="de"');
    expect(await chosenIn('Taal')).to.equal('Nederlands');
  });

  it('says how much it covers, and the page’s language fills its gaps', async () => {
    const { form } = await mountSettings('lang="de"');
    await load(form, DUTCH, 'Geladen: Nederlands Übersetzte Texte: 1 von');
    await expectText(form, 'Nederlands mine.xlf Übersetzte Texte: 1 von');
    expect(await chosenIn('Farben')).to.equal('Wie die Seite');
  });

  it('names the last missing texts', async () => {
    const { form } = await mountSettings();
    const french = await (await fetch(shipped('fr.xlf'))).text();
    await load(form, french.replace('id="action.hold"', 'id="app.gone"'), 'Il manque encore');
    expect(textOf(form)).to.include('action.hold');
    await load(form, french, 'Tous les textes sont traduits.');
  });

  it('joins an earlier file of its language, unless it has that one’s name or all its texts', async () => {
    const { form } = await mountSettings();
    const [lang, theme] = [unit('settings.lang', 'Taal'), unit('settings.theme', 'Kleuren')];
    await load(form, xliff('nl', lang), 'Nederlands a.xlf Texts translated: 1 of', 'a.xlf');
    await load(form, xliff('nl', theme), 'Nederlands a.xlf, b.xlf Texts translated: 2 of', 'b.xlf');
    await load(form, xliff('nl', lang, theme), 'Nederlands c.xlf Texts translated: 2 of', 'c.xlf');
    await load(form, xliff('nl', lang), 'Nederlands c.xlf Texts translated: 1 of', 'c.xlf');
  });

  it('belongs to its storage name', async () => {
    const { game, form } = await mountSettings('storage="ada" lang="nl"');
    await load(form, DUTCH, 'Loaded: Nederlands');
    game.storage = 'bob';
    expect(optionsOf(await lookFor('Language'))).to.deep.equal(['As the page', 'Deutsch', 'English']);
  });

  it('can be removed, and the page’s language returns', async () => {
    const { form } = await mountSettings('lang="de"');
    await load(form, DUTCH, 'Geladen: Nederlands');
    await click('Nederlands entfernen');
    expect(nameOf(focused())).to.equal('Sprachdatei laden');
    expect(await chosenIn('Sprache')).to.equal('Wie die Seite');
    expect(JSON.parse(localStorage.getItem(KEY)).values).to.deep.equal({});
  });

  it('is refused in the player’s language if it is broken, and nothing changes', async () => {
    const { form } = await mountSettings('lang="de"');
    await load(form, DUTCH.slice(0, -20), 'mine.xlf lässt sich nicht verwenden. Der Datei fehlt das Ende.');
    expect(localStorage.length).to.equal(0);
  });

  it('leaves the stored file alone if none of its own texts can be used', async () => {
    const { form } = await mountSettings();
    await load(form, DUTCH, 'Loaded: Nederlands');
    await load(form, xliff('nl', unit('entry.place', 'Plaats')), 'left out: entry.place');
    expect(await chosenIn('Taal')).to.equal('Nederlands');
  });

  describe('that would change the German', () => {
    const SPANISH = xliff('de', unit('settings.lang', 'Idioma'));
    const QUESTION = 'Die deutschen Texte damit ersetzen?';

    it('is asked about, and No changes nothing', async () => {
      const { form } = await mountSettings('lang="de"');
      await load(form, SPANISH, QUESTION);
      await click('Nein');
      await eventually(() => expect(textOf(form)).not.to.include(QUESTION));
      expect(nameOf(focused())).to.equal('Sprachdatei laden');
      expect(await chosenIn('Sprache')).to.equal('Wie die Seite');
      expect(localStorage.length).to.equal(0);
    });

    it('applies after a Yes', async () => {
      const { form } = await mountSettings('lang="de"');
      await load(form, SPANISH, QUESTION);
      await click('Ja');
      expect(await chosenIn('Idioma')).to.equal('Deutsch');
    });

    it('is forgotten when another file is loaded', async () => {
      const { form } = await mountSettings('lang="de"');
      await load(form, SPANISH, QUESTION);
      await load(form, DUTCH, 'Geladen: Nederlands');
      expect(all('button', form).map(nameOf)).not.to.include('Ja');
    });
  });

  it('storage denied: it applies all the same, and the form says for how long', async () => {
    sinon.stub(Storage.prototype, 'setItem').throws(new DOMException('Denied', 'SecurityError'));
    const { form } = await mountSettings(`storage="${freshStorage()}"`);
    await load(form, DUTCH, 'Loaded: Nederlands');
    expect(textOf(form)).to.include('The file could not be stored.');
  });

  it('stored as version 1 applies, whatever is damaged beside it', async () => {
    const sound = { lang: 'nl', fileName: 'nl.xlf', messages: { 'settings.lang': 'Taal' } };
    const files = [null, { ...sound, lang: 'auto' }, { ...sound, lang: 'pl', messages: { 'a.b': 1 } }, sound];
    localStorage.setItem(KEY, JSON.stringify({ version: 1, values: { files } }));
    await mountSettings('lang="nl"');
    expect(optionsOf(await control('Taal')).slice(1)).to.deep.equal(['Deutsch', 'English', 'Nederlands']);
  });
});

describe('a language file of the page', () => {
  it('has its gaps counted in the settings and named on the console, unless it has none or rewords', async () => {
    const info = sinon.stub(console, 'info');
    const dutch = urlOf(DUTCH);
    const english = urlOf(xliff('en', unit('settings.lang', 'Tongue')));
    const { form } = await mountSettings(`translations="${shipped('fr.xlf')} ${english} ${dutch}"`);
    await control('Tongue');
    await openSection('computer', form);
    await expectText(form, 'Français All texts are translated. Nederlands Texts translated: 1 of');
    expect(all('button', form).map(nameOf)).not.to.include('Remove Nederlands');
    expect(info.callCount).to.equal(1);
    expect(info.args[0][0])
      .to.include(`${dutch} (nl): Texts translated: 1 of`)
      .and.include('missing: action.');
  });
});

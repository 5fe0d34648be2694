import sinon from 'sinon';
import '@tetris-elements/board';
import '@tetris-elements/game';
import '@tetris-elements/score';
import {
  catchWarnings,
  eventually,
  expect,
  expectText,
  mount,
  record,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  until,
} from '../../../../../test/harness/index.js';
import { scoreIn, shipped, unit, urlOf, xliff } from '../../../i18n/test/files.js';

const mountGame = (attributes) =>
  mount(`<tetris-game ${attributes}><tetris-score></tetris-score></tetris-game>`);

/** Holds every download until the test answers it. */
function holdDownloads() {
  const waiting = new Map();
  sinon.stub(window, 'fetch').callsFake(
    (url, { signal }) =>
      new Promise((resolve, reject) => {
        waiting.set(url, { signal, answer: (body) => resolve(new Response(body)) });
        signal.addEventListener('abort', () => reject(signal.reason));
      }),
  );
  return (url) => until(() => waiting.get(url), `a request for ${url}`);
}

describe('LL030: the translations attribute', () => {
  it('adds a language, which falls back to English message by message', async () => {
    const game = await mountGame(`lang="nl-BE" translations="${urlOf(scoreIn('nl', 'Punten'))}"`);
    await expectText(game, 'Punten 0 Lines');
    expect(game.state.settings.lang).to.equal('nl');
    expect(textOf(await mountGame('lang="nl"'))).to.include('Score');
  });

  it('fills gaps from the languages around the game, and follows their changes', async () => {
    const urls = [scoreIn('uk', 'Очки'), xliff('fr', unit('figure.lines', 'Lignes'))].map(urlOf).join(' ');
    const page = await mount(`<main lang="de"><div>
      <tetris-game lang="uk" translations="${urls}"><tetris-score></tetris-score></tetris-game>
    </div></main>`);
    await expectText(page, 'Очки 0 Zeilen');
    page.firstElementChild.lang = 'fr-CA';
    await expectText(page, 'Очки 0 Lignes');
    page.firstElementChild.lang = 'tr';
    await expectText(page, 'Очки 0 Lines');
  });

  it('loads the French that ships, without a complaint', async () => {
    const warnings = catchWarnings();
    await expectText(await mountGame(`lang="fr" translations="${shipped('fr.xlf')}"`), 'Lignes');
    expect(warnings.args).to.deep.equal([]);
  });

  for (const [lang, offered, best] of [
    ['zh-TW', 'zh zh-CN zh-Hant', 'zh-Hant'],
    ['zh', 'zh-TW zh-CN', 'zh-CN'],
    ['zh-Hant-HK', 'zh-TW zh-HK', 'zh-HK'],
    ['zh-TW', 'zh-CN', 'zh-CN'],
    ['sr-Latn-RS', 'sr sr-Latn', 'sr-Latn'],
    ['pt-AO', 'pt-BR pt', 'pt'],
    ['no', 'nn nb', 'nb'],
    ['nb-NO', 'no', 'no'],
  ]) {
    it(`gives a reader of ${lang} ${best}, out of ${offered}`, async () => {
      const urls = offered.split(' ').map((code) => urlOf(scoreIn(code, `(${code})`)));
      const game = await mountGame(`lang="${lang}" translations="${urls.join(' ')}"`);
      await eventually(() => expect(game.context.t.languages).to.have.length(urls.length + 2));
      await expectText(game, `(${best})`);
    });
  }

  it('applies the player’s language when it arrives late', async () => {
    const request = holdDownloads();
    const game = await mountGame('lang="de" translations="nl.xlf"');
    game.send({ type: 'configure', settings: { lang: 'nl' } });
    await expectText(game, 'Punkte');
    (await request('nl.xlf')).answer(scoreIn('nl', 'Punten'));
    await expectText(game, 'Punten');
  });

  it('lets the later of two files win, whichever arrives first', async () => {
    const request = holdDownloads();
    const game = await mountGame('lang="nl" translations=" base.xlf\n own.xlf"');
    (await request('own.xlf')).answer(scoreIn('nl', 'Eigen'));
    await expectText(game, 'Eigen');
    (await request('base.xlf')).answer(
      xliff('nl', unit('figure.score', 'Punten'), unit('figure.lines', 'Rijen')),
    );
    await expectText(game, 'Eigen 0 Rijen');
  });

  it('drops a file that it no longer names, whether that has arrived or not', async () => {
    const request = holdDownloads();
    const game = await mountGame('lang="nl" translations="old.xlf"');
    const errors = record(game, 'tetris-error');
    const old = await request('old.xlf');
    game.translations = 'new.xlf';
    (await request('new.xlf')).answer(scoreIn('nl', 'Nieuw'));
    await expectText(game, 'Nieuw');
    expect(old.signal.aborted).to.equal(true);
    game.translations = null;
    await expectText(game, 'Score');
    expect([errors, fetch.callCount]).to.deep.equal([[], 2]);
  });

  it('names each bad file and its cause, and goes on with the good one', async () => {
    catchWarnings();
    const game = await mountGame('lang="nl"');
    const errors = record(game, 'tetris-error');
    const gone = urlOf('');
    URL.revokeObjectURL(gone);
    const causes = {
      [shipped('none.xlf')]: 'status 404',
      [gone]: 'could not be fetched',
      [urlOf('<xliff><file>')]: 'cut off',
      [urlOf(new Uint8Array(3_000_000))]: 'larger than 2 MB',
      [urlOf(xliff('nl', unit('figure.lines', '<x id="4"/>')))]: 'left out: figure.lines',
    };
    game.send({ type: 'start' });
    game.translations = [...Object.keys(causes), urlOf(scoreIn('nl', 'Punten'))].join(' ');
    await eventually(() => expect(errors).to.have.length(5));
    for (const [url, cause] of Object.entries(causes)) {
      expect(errors.find(({ message }) => message.includes(url)).message).to.include(cause);
    }
    await expectText(game, 'Punten 0 Lines');
    expect(game.state.status).to.equal('playing');
  });

  it('gives up on a server that never answers', async () => {
    catchWarnings();
    const clock = stopClock();
    const request = holdDownloads();
    const errors = record(await mountGame('translations="slow.xlf"'), 'tetris-error');
    await request('slow.xlf');
    clock.tick(30_000);
    expect(await until(() => errors[0])).to.include({ code: 'invalid-translations' });
  });

  it('shows a translation as text, never as markup', async () => {
    const markup = '<img src="x" alt="">';
    const game = await mountGame(`lang="nl" translations="${urlOf(scoreIn('nl', `<![CDATA[${markup}]]>`))}"`);
    await expectText(game, markup);
    expect(shown('img', game)).to.equal(undefined);
  });

  it('turns the text right to left for Arabic, but not the field', async () => {
    const game = await mountGame(`lang="ar" queue="OO" translations="${urlOf(scoreIn('ar', 'النقاط'))}"`);
    game.append(document.createElement('tetris-board'));
    await expectText(game, 'النقاط');
    expect(getComputedStyle(shown('dt', game)).direction).to.equal('rtl');
    game.send({ type: 'start' });
    tap(game, 'left', 'left', 'left', 'left', 'hard-drop');
    await rendered();
    const field = shown('[part~=field]', game).getBoundingClientRect();
    const lowest = (a, b) => b.top - a.top;
    const blocks = [...game.lastElementChild.shadowRoot.querySelectorAll('[part~=block-o]')];
    const [landed] = blocks.map((block) => block.getBoundingClientRect()).sort(lowest);
    expect(landed.right).to.be.within(field.left, field.left + field.width / 4);
  });

  it('keeps the full stop of untranslated English on its right in Arabic', async () => {
    const game = await mountGame(`lang="ar" translations="${urlOf(scoreIn('ar', 'النقاط'))}"`);
    await expectText(game, 'النقاط');
    const line = await mount('<p dir="rtl"></p>');
    line.textContent = game.context.t.msg('3 tries left.', { id: 'test.untranslated' });
    const leftOf = (character) => {
      const range = new Range();
      range.setStart(line.firstChild, line.textContent.indexOf(character));
      range.setEnd(line.firstChild, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    };
    expect(leftOf('3')).to.be.below(leftOf('r'));
    expect(leftOf('.')).to.be.above(leftOf('f'));
  });

  it('works under a strict content policy with Trusted Types', async () => {
    const frame = await mount('<iframe src="/packages/shared/i18n/test/strict-page.html"></iframe>');
    await eventually(() =>
      expect(frame.contentDocument.querySelector('tetris-game')?.state?.settings.lang).to.equal('fr'),
    );
    // The policy is in force.
    expect(() => frame.contentWindow.eval('1')).to.throw();
  });
});

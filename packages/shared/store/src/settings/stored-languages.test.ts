import '@tetris-elements/app';
import { control, expect, mount } from '../../../../../test/harness/index.js';

describe('a stored language file', () => {
  it('LL030: applies as it was stored in version 1', async () => {
    const fixture = await fetch(new URL('../../test/languages-v1.json', import.meta.url));
    localStorage.setItem('tetris-elements/shared/kept/languages', await fixture.text());
    const app = await mount('<tetris-app lang="fr" storage="kept"></tetris-app>');
    await control('Règles');
    expect(app.state.settings.lang).to.equal('fr');
  });
});

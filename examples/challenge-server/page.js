// Gives the game a `scoreStore` that talks to server.js.
const app = /** @type {import('tetris-elements/game').TetrisGame} */ (document.querySelector('tetris-app'));

/** @type {Record<string, { en: string, de: string }>} */
const REFUSALS = {
  closed: { en: 'This challenge is not open.', de: 'Diese Challenge ist nicht geöffnet.' },
  copy: { en: 'This round is in the list already.', de: 'Diese Runde steht schon in der Liste.' },
  'too-fast': { en: 'No person plays that fast.', de: 'So schnell spielt kein Mensch.' },
};
const OTHER_REFUSAL = {
  en: 'The server could not confirm this round.',
  de: 'Der Server konnte diese Runde nicht bestätigen.',
};

/** @type {(list: import('tetris-elements/protocol').ScoreListInfo) => URLSearchParams} */
const queryOf = ({ challenge, rules, mode }) =>
  new URLSearchParams({ challenge: challenge ?? '', rules, mode });

/** @type {(url: string, signal: AbortSignal) => Promise<any>} */
async function get(url, signal) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

/** @type {import('tetris-elements/protocol').ScoreStore} */
const store = {
  id: new URL('scores', location.href).href,
  list: (list, signal) => get(`scores?${queryOf(list)}`, signal),
  replay: (list, id, signal) => get(`replay?${queryOf(list)}&id=${encodeURIComponent(id)}`, signal),
  async put(list, score, signal) {
    const response = await fetch(`scores?${queryOf(list)}`, {
      method: 'PUT',
      body: JSON.stringify(score),
      signal,
    });
    // After an error the game keeps the score and sends it again. A refusal is final.
    if (![200, 422].includes(response.status)) throw new Error(`The server answered ${response.status}.`);
    const answer = await response.json();
    if (response.ok) return answer;
    const { en, de } = REFUSALS[answer.problem] ?? OTHER_REFUSAL;
    return { refused: app.state.settings.lang.startsWith('de') ? de : en };
  },
};

app.scoreStore = store;

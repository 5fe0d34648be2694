// The monkey of `<tetris-app>`, and of a `<tetris-game>` with every part.
import { ACTS } from './acts.js';
import { HANDS } from './hands.js';
import { count } from './journal.js';
import { auditSaves } from './ledger.js';
import { PROBES } from './probes.js';
import { gameFigures, gameScreens } from './rounds.js';
import { app } from './screen.js';
import { stepsOf } from './steps.js';
import { spyOn } from './world.js';

void customElements.whenDefined('tetris-game').then(({ prototype }) => {
  spyOn(prototype, 'send', (_, __, [command]) => command?.source === 'bot' && count('help', 'bot'));
});

export const run = stepsOf({
  acts: { ...ACTS, ...HANDS },
  // prettier-ignore
  weights: {
    command: 24, click: 30, key: 10, time: 9, drops: 4, attribute: 5, listener: 3, move: 3, attention: 2, jump: 2,
    play: 4, part: 1, responder: 1, round: 2, help: 2, bot: 2, hide: 1, fold: 3, scroll: 1, reveal: 8,
  },
  probes: PROBES,
  audit: auditSaves,
  screens: () => [...gameScreens(), ...(app.state.loaded ? ['app loaded'] : [])],
  figures: gameFigures,
});

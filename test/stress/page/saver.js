// The page of the browser that gets killed.
import { loads, storedSaves } from './stored.js';

const app = document.querySelector('tetris-app');

/** Plays and saves without end. Each confirmed round goes to the driver's `confirmed`. */
export function keepSaving(seed) {
  let offered;
  let saves = 0;
  const save = () => {
    const tap = (action) => ['press', 'release'].forEach((type) => app.send({ type, action }));
    app.send({ type: 'resume' });
    tap('hard-drop');
    if (app.state.status !== 'playing') {
      app.seed = `${seed}/${saves}`;
      app.send({ type: 'start' });
    }
    saves++;
    app.send({ type: 'save' });
  };
  app.addEventListener('tetris-save', ({ detail }) => (offered = JSON.stringify(detail.round)), true);
  app.addEventListener('tetris-saved', ({ detail }) => {
    if (detail.ok) window.confirmed(offered);
    save();
  });
  save();
}

/** Every stored round as text, split by whether it loads. */
export async function survivors() {
  const rounds = (await storedSaves('default')).map(({ round }) => round);
  const { loadable = [], broken = [] } = Object.groupBy(rounds, (round) =>
    loads(round) ? 'loadable' : 'broken',
  );
  return { loadable: loadable.map((round) => JSON.stringify(round)), broken };
}

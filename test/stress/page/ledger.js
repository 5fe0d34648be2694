// No lost save: each one that a game confirmed loads, and stays in the database until the player deletes it.
import { count } from './journal.js';
import { around, games } from './screen.js';
import { loads, storedSaves } from './stored.js';
import { spyOn } from './world.js';

/** Every round that a game has offered for saving. */
export const rounds = [];

const underWay = new Map();
const confirmed = [];
let allowedDeletions = 0;
let due = false;

for (const game of games) {
  const noteOffer = ({ detail: { round } }) => {
    rounds.push(round);
    underWay.set(game, { storage: game.storage, text: JSON.stringify(round) });
  };
  const noteOutcome = ({ detail: { ok } }) => {
    if (ok && underWay.has(game)) confirmed.push(underWay.get(game));
    due = true;
  };
  game.addEventListener('tetris-save', noteOffer, true);
  game.addEventListener('tetris-saved', noteOutcome, true);
}

/** The page stores the save that is under way, so it won't be in the database. */
export const exempt = (game) => underWay.delete(game);

addEventListener(
  'click',
  (event) => {
    const [target] = event.composedPath();
    const inSaves = around(target).some(({ localName }) => localName === 'tetris-saves');
    if (inSaves && target.part.contains('yes')) allowedDeletions++;
  },
  true,
);

spyOn(IDBDatabase.prototype, 'transaction', (transaction) => (due ||= transaction.mode !== 'readonly'));

/** Compares the database with what was confirmed, if either may have changed. */
export async function auditSaves() {
  if (!due) return;
  for (const storage of new Set(confirmed.map((save) => save.storage))) {
    const unclaimed = new Set(await storedSaves(storage));
    for (const save of confirmed.filter((candidate) => candidate.storage === storage)) {
      const record = [...unclaimed].find(
        ({ id, round }) => id === (save.id ?? id) && JSON.stringify(round) === save.text,
      );
      unclaimed.delete(record);
      if (record && !save.id) {
        if (!loads(record.round)) throw new Error(`A confirmed save does not load: ${save.text}`);
        save.id = record.id;
        count('saves', 'confirmed');
      } else if (!record) {
        if (allowedDeletions-- <= 0) throw new Error(`A confirmed save is lost from "${storage}".`);
        confirmed.splice(confirmed.indexOf(save), 1);
        count('saves', 'deleted by the player');
      }
    }
  }
  allowedDeletions = 0;
  due = false;
}

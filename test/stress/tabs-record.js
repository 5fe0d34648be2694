// What two tabs have confirmed, and the checks that the database and both tabs still have it.
import assert from 'node:assert/strict';

const LIST_LENGTH = 20;
const HISTORY_LENGTH = 30;
const RACES = ['sprint', 'dig'];

export const listOf = ({ rules, mode }) => `${rules}/${mode}`;

/** What a result enters its list with: the level beaten, the time of a race, or the points. */
export function valueOf({ mode, won, opponent, elapsed, score }) {
  if (mode === 'versus') return won ? opponent : 0;
  if (RACES.includes(mode)) return won ? elapsed : 0;
  return score;
}

const bestFirst = (list) => (one, other) =>
  RACES.includes(list.split('/')[1]) ? one.value - other.value : other.value - one.value;

/** Names the check in the first line of its difference. */
function same(what, found, expected) {
  try {
    assert.deepEqual(found, expected);
  } catch (cause) {
    throw new Error(`${what} differ from what was confirmed.\n${cause.message}`, { cause });
  }
}

export class Record {
  saves = [];
  /** Each has `list`, `value` and `name`, and `inHistory` if this build has played it. */
  scores = [];
  settings = {};

  top(list) {
    const entries = this.scores.filter((score) => score.list === list);
    return entries.sort(bestFirst(list)).slice(0, LIST_LENGTH);
  }

  /** Whether a result has a place, also if the other tab files a better one at the same moment. */
  isSurelyListed(score) {
    const rivals = this.top(score.list).filter((other) => bestFirst(score.list)(other, score) <= 0);
    return rivals.length < LIST_LENGTH - 1;
  }

  /** Gives the saves and the scores in the database's order, which is open where two tabs wrote at once. */
  async checkDatabase(tab) {
    const [saves, scores, replays] = await Promise.all(
      ['saves', 'scores', 'replays'].map((table) => tab.call('storedRecords', table)),
    );
    const texts = (rounds) => rounds.map((round) => JSON.stringify(round)).sort();
    same('The stored saves', texts(saves.map(({ round }) => round)), texts(this.saves));
    const valuesOf = (entries) => entries.map(({ value }) => value);
    const storedIn = (list) => scores.filter((score) => score.list === list);
    const top = (list) => storedIn(list).sort(bestFirst(list));
    for (const list of new Set(this.scores.map((score) => score.list))) {
      same(`The scores of ${list}`, valuesOf(top(list)), valuesOf(this.top(list)));
      const own = this.scores.filter((score) => score.list === list);
      // Which of two equal results has lost the last place is open.
      const lowest = top(list).length === LIST_LENGTH && top(list).at(-1).value;
      const named = (entries) =>
        entries.flatMap(({ name, value }) => (name && value !== lowest ? `${name} ${value}` : [])).sort();
      same(`The names of ${list}`, named(top(list)), named(this.top(list)));
      const history = own.filter(({ inHistory }) => inHistory).slice(-HISTORY_LENGTH);
      same(`The recent rounds of ${list}`, valuesOf(storedIn(`history:${list}`)), valuesOf(history));
    }
    const listed = scores.filter(({ list }) => !list.startsWith('history:'));
    const figures = replays.map(({ setup, result }) => valueOf({ ...setup, ...result }));
    same('The replays of the scores', figures, valuesOf(listed));
    return { newestFirst: saves.map(({ round }) => round).reverse(), top };
  }

  /** The release lists a save of a later version too, but cannot load it. */
  async checkLists(tab, choice) {
    const { newestFirst, top } = await this.checkDatabase(tab);
    const { loadable, total } = await tab.call('listedSaves');
    const expected = newestFirst
      .slice(0, Math.max(1, loadable.length))
      .map(({ version }) => version <= tab.version);
    same(
      `The saves in the ${tab.name}’s list`,
      { loadable, total },
      { loadable: expected, total: newestFirst.length },
    );
    const names = await tab.call('listedNames');
    const stored = top(listOf(choice));
    const shown = names.map((name, place) => (stored[place]?.name === '' ? '' : name));
    same(
      `The scores in the ${tab.name}’s list`,
      shown,
      stored.map(({ name }) => name),
    );
    assert.deepEqual(await tab.call('failuresShown'), []);
  }

  /** A tab follows each setting whose value it knows. */
  async checkSettings(tab) {
    const known = Object.entries(this.settings).filter(([name, value]) =>
      tab.settings[name]?.includes(value),
    );
    const inForce = await tab.call('settings');
    same(
      `The ${tab.name}’s settings`,
      known.map(([name]) => [name, inForce[name]]),
      known,
    );
  }
}

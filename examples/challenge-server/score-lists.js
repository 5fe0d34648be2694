// Decides which scores count, and keeps them in one JSON file.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { challengeName, listValueOf, verifyReplay } from 'tetris-elements/formats';

/** It must be the same as the attribute `challenge` in index.html. */
const CHALLENGE = 'weekly';
const LIST_LENGTH = 20;
/** A score may arrive a day late, as after a night without a network, or ten minutes early, from a clock that is fast. */
const TOLERANCE = { late: 24 * 60 * 60_000, early: 10 * 60_000 };

/**
 * @typedef {{ challenge: unknown, rules: unknown, mode: unknown }} List
 * @typedef {{ id: string, secret: string, name: string, replay: unknown }} Score
 * @typedef {import('tetris-elements/formats').Replay} Replay
 * @typedef {Score & { list: string, value: number, at: number, replay: Replay }} Entry
 * @typedef {{ stored: true } | { problem: string }} Answer
 */

/** @param {List} list */
const keyOf = ({ challenge, rules, mode }) => `${challenge}/${rules}/${mode}`;

export class ScoreLists {
  /** @param {string} file */
  constructor(file) {
    this.file = file;
    /** @type {Entry[]} Within each list, the best entry comes first. */
    this.entries = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
  }

  /**
   * Everybody may read the rows, so they have no `secret`.
   * @param {List} list
   */
  rows(list) {
    const entries = this.entries.filter((entry) => entry.list === keyOf(list));
    return entries.map(({ id, name, value, at }) => ({ id, name, value, at }));
  }

  /** @param {unknown} id */
  replay(id) {
    return this.entries.find((entry) => entry.id === id)?.replay;
  }

  /**
   * The game sends a score when the round ends, and again when the player has typed a name.
   * @param {unknown} challenge
   * @param {Score} score
   * @returns {Answer}
   */
  put(challenge, score) {
    const known = this.entries.find((entry) => entry.id === score.id);
    if (!known) return this.add(challenge, score);
    if (known.secret !== score.secret) return { problem: 'not-yours' };
    return this.save(this.entries.map((entry) => (entry === known ? { ...entry, name: score.name } : entry)));
  }

  /**
   * @param {unknown} claimedChallenge
   * @param {Score} score
   * @returns {Answer}
   */
  add(claimedChallenge, { id, secret, name, replay: claimedReplay }) {
    const now = Date.now();
    const open = [now - TOLERANCE.late, now, now + TOLERANCE.early].map((at) => challengeName(CHALLENGE, at));
    const challenge = open.find((each) => each === claimedChallenge);
    if (!challenge) return { problem: 'closed' };

    // The list and the value come from the verified replay, and never from what the browser says about it.
    const verified = verifyReplay(claimedReplay, { challenge });
    if (!verified.ok) return { problem: verified.problem };
    const replay = verified.value;
    const ranking = listValueOf(replay);
    if (!ranking) return { problem: 'not-won' };
    const list = keyOf({ challenge, rules: replay.setup.rules, mode: replay.setup.mode });

    const listed = this.entries.filter((entry) => entry.list === list);
    // Watch gives a replay to everybody, who could send it back as their own.
    if (listed.some((entry) => entry.replay.log === replay.log)) return { problem: 'copy' };
    listed.push({ id, secret, name, list, value: ranking.value, at: now, replay });
    listed.sort((a, b) => (ranking.lowestWins ? a.value - b.value : b.value - a.value));
    const others = this.entries.filter((entry) => entry.list !== list);
    return this.save([...others, ...listed.slice(0, LIST_LENGTH)]);
  }

  /**
   * It writes a second file and renames that, so that a crash cannot leave half a file.
   * @param {Entry[]} entries
   * @returns {Answer}
   */
  save(entries) {
    writeFileSync(`${this.file}.new`, JSON.stringify(entries), { mode: 0o600, flush: true });
    renameSync(`${this.file}.new`, this.file);
    this.entries = entries;
    return { stored: true };
  }
}

// Decides which scores count, and keeps them in one JSON file for each challenge.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { challengeName, listValueOf, verifyReplay } from 'tetris-elements/formats';

/** It must be the same as the attribute `challenge` in index.html. */
const CHALLENGE = 'weekly';
const FOLDER = process.env.SCORES || 'challenge-scores';
const LIST_LENGTH = 20;
/** A score may arrive a day late, as after a night without a network, or ten minutes early, from a clock that is fast. */
const TOLERANCE = { late: 24 * 60 * 60_000, early: 10 * 60_000 };

/**
 * @typedef {{ id: string, secret: string, name: string, replay: unknown }} Score
 * @typedef {import('tetris-elements/formats').Replay} Replay
 * @typedef {Score & { list: string, value: number, at: number, replay: Replay }} Entry
 * @typedef {{ stored: true } | { problem: string }} Answer
 */

/**
 * Everybody may read the rows, so they have no `secret`.
 * @param {string} challenge
 * @param {string} list The rules and the mode, such as `modern/ultra`.
 */
export function rowsOf(challenge, list) {
  const entries = read(challenge).filter((entry) => entry.list === list);
  return entries.map(({ id, name, value, at }) => ({ id, name, value, at }));
}

/**
 * @param {string} challenge
 * @param {string} id
 */
export function replayOf(challenge, id) {
  return read(challenge).find((entry) => entry.id === id)?.replay;
}

/**
 * The game sends a score when the round ends, and again when the player has typed a name.
 * @param {string} challenge
 * @param {Score} score
 * @returns {Answer}
 */
export function putScore(challenge, score) {
  const entries = read(challenge);
  const known = entries.find((entry) => entry.id === score.id);
  if (!known) return addScore(challenge, entries, score);
  if (known.secret !== score.secret) return { problem: 'not-yours' };
  known.name = score.name;
  return write(challenge, entries);
}

/**
 * @param {string} challenge
 * @param {Entry[]} entries
 * @param {Score} score
 * @returns {Answer}
 */
function addScore(challenge, entries, score) {
  const now = Date.now();
  const times = [now - TOLERANCE.late, now, now + TOLERANCE.early];
  if (!times.some((time) => challengeName(CHALLENGE, time) === challenge)) return { problem: 'closed' };

  // The list and the value come from the verified replay, and never from what the browser says about it.
  const verified = verifyReplay(score.replay, { challenge });
  if (!verified.ok) return { problem: verified.problem };
  const replay = verified.value;
  const list = `${replay.setup.rules}/${replay.setup.mode}`;
  const ranking = listValueOf(replay);
  if (!ranking) return { problem: 'not-won' };

  const listed = entries.filter((entry) => entry.list === list);
  // Watch gives a replay to everybody, who could send it back as their own.
  if (listed.some((entry) => entry.replay.log === replay.log)) return { problem: 'copy' };
  listed.push({ ...score, list, value: ranking.value, at: now, replay });
  listed.sort((a, b) => (ranking.lowestWins ? a.value - b.value : b.value - a.value));
  const others = entries.filter((entry) => entry.list !== list);
  return write(challenge, [...others, ...listed.slice(0, LIST_LENGTH)]);
}

/**
 * The name comes from a request. Encoding it keeps the file inside the folder.
 * @param {string} challenge
 */
function fileOf(challenge) {
  return join(FOLDER, `scores-${encodeURIComponent(challenge)}.json`);
}

/**
 * @param {string} challenge
 * @returns {Entry[]}
 */
function read(challenge) {
  const file = fileOf(challenge);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
}

/**
 * It writes a second file and renames that, so that a crash cannot leave half a file.
 * @param {string} challenge
 * @param {Entry[]} entries
 * @returns {Answer}
 */
function write(challenge, entries) {
  const file = fileOf(challenge);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(entries), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  return { stored: true };
}

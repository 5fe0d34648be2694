import { journal } from './journal.js';

const seed = Number(new URLSearchParams(location.search).get('seed'));

/** The run's one source of chance, seeded by the page's address and, after a reload, by the step. */
let state = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(journal.step, 0x85ebca6b);

export function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

export const oneIn = (count) => below(count) === 0;

export const pick = (choices) => choices[below(choices.length)];

/** One key of `{name: weight}`. */
export const weighted = (weights) =>
  pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));

import { fileUrl } from '../../test/e2e/site.js';
import { medianOf } from './stage.js';

const PIECES = 200_000;

/** Turns, moves and drops each piece through the public API, and starts anew when a round is over. */
export async function engine(_stage, runs) {
  const { applyInput, startRound } = await import(fileUrl('lib/engine.js'));
  const [turn, drop, ...moves] = ['rotate-right', 'hard-drop', 'left', 'right'].map((action) => ({
    type: 'press',
    action,
  }));
  const releases = moves.map((move) => ({ ...move, type: 'release' }));

  const piecesPerSecond = (rules) => {
    const began = performance.now();
    let round = startRound({ rules });
    for (let piece = 0; piece < PIECES; piece++) {
      if (round.outcome) round = startRound({ rules, seed: piece });
      for (const input of [turn, moves[piece % 2], releases[piece % 2], drop])
        round = applyInput(round, input).round;
    }
    return (PIECES / (performance.now() - began)) * 1000;
  };
  return {
    'locked pieces a second, in Node': {
      bib: await medianOf(runs, () => piecesPerSecond('bib')),
      modern: await medianOf(runs, () => piecesPerSecond('modern')),
    },
  };
}

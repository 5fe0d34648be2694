import { fileUrl } from '../../test/e2e/site.js';
import { notingPauses } from './pauses.js';
import { spreadOf } from './stage.js';

const PIECES = 10_000;
const MATCHES = 20;
const RULES = ['bib', 'modern'];

/** The top level plays one long relaxed round under each rule set, with the previews that the rules show. */
export async function bot() {
  const { builtInBot, playRound } = await import(fileUrl('lib/bots.js'));
  const { Chronicle } = await import(fileUrl('lib/engine.js'));
  const rows = {};
  for (const rules of RULES) {
    const thoughts = [];
    const pauses = [];
    const timed = async (view) => {
      const began = performance.now();
      const move = await notingPauses(() => builtInBot(10)(view), pauses);
      thoughts.push(performance.now() - began);
      return move;
    };
    const { round } = await playRound(timed, { rules, mode: 'relaxed', seed: 'bench', pieceLimit: PIECES });
    const { pieces, attack, clears } = Chronicle.of(round).statsAt(round.lockedPieces);
    rows[rules] = {
      pieces,
      'rows a piece': Number((attack / pieces).toFixed(3)),
      'T-spins': clears.tSpin,
      'thought, ms': spreadOf(thoughts),
      'slice, ms': spreadOf(pauses),
    };
  }
  return rows;
}

/** Each level plays the one below, each at its own pace, as a player meets them. */
export async function ladder() {
  const { builtInBot, paceOf, playRound } = await import(fileUrl('lib/bots.js'));
  const rows = {};
  for (let level = 2; level <= 10; level++) {
    const row = (rows[`${level} beats ${level - 1}, of ${MATCHES}`] = {});
    for (const rules of RULES) {
      row[rules] = 0;
      for (let seed = 0; seed < MATCHES; seed++) {
        const options = {
          rules,
          mode: 'versus',
          seed,
          opponent: level - 1,
          pace: paceOf(level),
          pieceLimit: 5000,
        };
        if ((await playRound(builtInBot(level), options)).round.outcome.won) row[rules]++;
      }
    }
  }
  return rows;
}

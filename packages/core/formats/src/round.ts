import type { InferOutput } from 'valibot';
import { readLog, opponentSetupOf, type Round } from '@tetris-elements/engine';
import { impossibleField } from './possible-round.js';
import { readFields, refuse, type Result } from './read-fields.js';
import { ROUND_2_DEFAULTS, SIDE_2 } from './version-2.js';
import { ROUND_SCHEMAS, storedSetup, versionFor } from './versions.js';

/** A round as plain JSON: the `round` of `tetris-save` and of the `load` command, and an exported file. */
export type SavedRound = InferOutput<(typeof ROUND_SCHEMAS)[number]>;

export function writeRound(round: Round): SavedRound {
  const rival = round.rival ? storedFields(round.rival, SIDE_2) : undefined;
  const header = { format: 'tetris-elements/round', version: versionFor(round.setup) };
  return structuredClone(
    storedFields({ ...round, ...header, setup: storedSetup(round.setup), rival }, ROUND_SCHEMAS.at(-1)!),
  ) as SavedRound;
}

/** Picks those fields of the schema that differ from their defaults. */
function storedFields(source: object, schema: { entries: object }): object {
  const values = source as Record<string, unknown>;
  const defaults: Record<string, unknown> = ROUND_2_DEFAULTS;
  const names = Object.keys(schema.entries).filter((name) => values[name] !== defaults[name]);
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

/** Gives a round that the engine can continue, or says why not. It never throws. */
export function readRound(value: unknown): Result<Round> {
  const saved = readFields<SavedRound>(value, 'round', ROUND_SCHEMAS);
  if (!saved.ok) return saved;
  if (!saved.value.piece) return refuse('finished', 'piece', 'is null, so the round is over');
  const round = roundOf(saved.value);
  const field = impossibleField(round);
  return field
    ? refuse('impossible', field, 'does not fit the rest of the round')
    : { ok: true, value: round };
}

function roundOf({ format: _format, version: _version, ...fields }: SavedRound): Round {
  const running = { ...ROUND_2_DEFAULTS, outcome: null, rival: null, elapsed: fields.elapsed };
  // Version 1 has no `revision`.
  const setup = { revision: 1, ...fields.setup };
  const rival = 'rival' in fields && fields.rival;
  return {
    ...running,
    ...fields,
    setup,
    rival: rival ? { ...running, ...rival, setup: opponentSetupOf(setup), log: null, loggedAt: 0 } : null,
    loggedAt: readLog(fields.log ?? '')!.at(-1)?.at ?? 0,
  };
}

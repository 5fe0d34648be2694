import { safeParse, type GenericSchema } from 'valibot';
import { RULES_REVISION } from '@tetris-elements/engine';

type Kind = 'round' | 'replay' | 'lesson' | 'hand-in';

export type Problem =
  `not-a-${Kind}` | 'newer-version' | 'malformed' | 'impossible' | 'finished' | 'mismatch' | 'too-many-tasks';

export interface ReadFailure {
  readonly ok: false;
  /** A code, for which an element shows a text in the player's language. */
  readonly problem: Problem;
  /** One English sentence that names the field, for developers. */
  readonly detail: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | ReadFailure;

export function refuse(problem: Problem, field: string, reason: string): ReadFailure {
  return { ok: false, problem, detail: `The field "${field}" ${reason}.` };
}

/**
 * Checks the format's name, then its version, then its fields. The result is a copy of the known fields.
 *
 * @param schemas One for each version, oldest first.
 */
export function readFields<T>(
  value: unknown,
  kind: Kind,
  schemas: readonly GenericSchema<unknown, T>[],
): Result<T> {
  try {
    const { format, version, setup } = Object(value) as Record<string, unknown>;
    const name = `tetris-elements/${kind}`;
    if (format !== name) return refuse(`not-a-${kind}`, 'format', `is not "${name}"`);
    if (isAbove(version, schemas.length))
      return refuse('newer-version', 'version', `is above ${schemas.length}`);
    if (isAbove(Object(setup).revision, RULES_REVISION)) {
      return refuse('newer-version', 'setup.revision', `is above ${RULES_REVISION}`);
    }
    const schema = schemas.find((_, index) => version === index + 1) ?? schemas.at(-1)!;
    const parsed = safeParse(schema, value, { abortEarly: true });
    // `structuredClone` would refuse the proxies that a framework wraps its data in.
    if (parsed.success) return { ok: true, value: JSON.parse(JSON.stringify(parsed.output)) as T };
    const field = parsed.issues[0].path!.map((step) => step.key).join('.');
    return refuse('malformed', field, 'is missing or not valid');
  } catch {
    // A page's own object may have a getter or a proxy that throws.
    return { ok: false, problem: 'malformed', detail: 'A field cannot be read.' };
  }
}

function isAbove(value: unknown, limit: number): boolean {
  return Number.isInteger(value) && (value as number) > limit;
}

import { safeParse, type GenericSchema } from 'valibot';

export type Problem =
  'not-a-round' | 'not-a-replay' | 'newer-version' | 'malformed' | 'impossible' | 'finished' | 'mismatch';

export interface Refusal {
  readonly ok: false;
  /** What a view tells the player, in their language. */
  readonly problem: Problem;
  /** One English sentence that names the field, for developers. */
  readonly detail: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function refuse(problem: Problem, field: string, fault: string): Refusal {
  return { ok: false, problem, detail: `The field "${field}" ${fault}.` };
}

/** Checks the format's name, then its version, then its fields. The answer is a copy of the known fields. */
export function readFields<T>(
  value: unknown,
  kind: 'round' | 'replay',
  newestVersion: number,
  schema: GenericSchema<unknown, T>,
): Result<T> {
  try {
    const { format, version } = Object(value) as { format?: unknown; version?: unknown };
    const name = `tetris-elements/${kind}`;
    if (format !== name) return refuse(`not-a-${kind}`, 'format', `is not "${name}"`);
    if (Number.isInteger(version) && (version as number) > newestVersion) {
      return refuse('newer-version', 'version', `is above ${newestVersion}`);
    }
    const parsed = safeParse(schema, value, { abortEarly: true });
    // Not structuredClone, which refuses the proxies that a framework wraps its data in.
    if (parsed.success) return { ok: true, value: JSON.parse(JSON.stringify(parsed.output)) as T };
    const field = parsed.issues[0].path!.map((step) => step.key).join('.');
    return refuse('malformed', field, 'is missing or not valid');
  } catch {
    // A page's own object may have a getter or a proxy that throws.
    return { ok: false, problem: 'malformed', detail: 'A field cannot be read.' };
  }
}

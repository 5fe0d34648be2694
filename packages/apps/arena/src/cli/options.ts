import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import {
  attributeOf,
  ROUND_FIELDS,
  RULES_NAMES,
  VARIANT_FIELDS,
  type Variant,
} from '@tetris-elements/engine';
import { languageCode, Translator } from '@tetris-elements/i18n';
import {
  CONTEST_LIMITS,
  DEFAULT_CONTEST,
  DISCIPLINES,
  FORMATS,
  readCount,
  type Contest,
  type Format,
} from '../index.js';
import { roundsInMemory } from './memory-watch.js';
import { STARTERS, type RunCommand } from './run-commands.js';
import { UsageError } from './usage-error.js';
import { usageErrorTexts } from './messages.js';

export interface Options {
  /** It has no format yet, as that may depend on the number of bots. */
  readonly contest: Contest;
  readonly format: Format | 'auto';
  /** How many rounds are played at once. */
  readonly cores: number;
  /** Files, folders, levels and commands. */
  readonly bots: readonly string[];
  /** For the folders of programs in other languages. */
  readonly runCommands: readonly RunCommand[];
  readonly out: string | undefined;
  /** Whether what the bots print is shown. */
  readonly verbose: boolean;
}

const CORE_LIMITS = [1, 256] as const;

const TEXT = { type: 'string' } as const;
const OPTIONS = {
  contest: TEXT,
  format: TEXT,
  rules: TEXT,
  bag: TEXT,
  'line-points': TEXT,
  'fall-times': TEXT,
  rounds: TEXT,
  seed: TEXT,
  pieces: TEXT,
  'time-limit': TEXT,
  think: TEXT,
  cores: TEXT,
  run: TEXT,
  build: TEXT,
  out: TEXT,
  lang: TEXT,
  verbose: { type: 'boolean' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** It is not strict, because Node's own error messages are in English. */
const parse = (args: string[]) =>
  parseArgs({ args, options: OPTIONS, strict: false, allowPositionals: true, tokens: true });

/** The translator for `--lang`, or else for the computer's language. */
export function translatorFor(args: string[]): Translator {
  const { lang } = parse(args).values;
  const wanted = typeof lang === 'string' ? languageCode(lang) : null;
  return new Translator(wanted ?? Intl.DateTimeFormat().resolvedOptions().locale);
}

/** The options of a contest, or what to print instead. Throws a `UsageError` that names the first thing that is wrong. */
export function readOptions(args: string[], t: Translator): Options | 'help' | 'version' {
  const { values, positionals } = parse(args);
  const [command, ...bots] = positionals;
  const texts = usageErrorTexts(t);
  if (values.version) return 'version';
  if (values.help || !command) return 'help';
  if (command !== 'arena') throw new UsageError(texts.command(command));
  for (const [name, value] of Object.entries(values)) {
    if (!Object.hasOwn(OPTIONS, name)) throw new UsageError(texts.option(name));
    if (OPTIONS[name as keyof typeof OPTIONS] === TEXT && typeof value !== 'string')
      throw new UsageError(texts.value(name));
  }
  const given = values as Partial<Record<keyof typeof OPTIONS, string>>;

  const oneOf = <Value extends string>(
    name: keyof typeof OPTIONS,
    all: readonly Value[],
    fallback: Value,
  ) => {
    const found = all.find((each) => each === (given[name] ?? fallback).toLowerCase());
    if (!found) throw new UsageError(texts.choice(name, all.join(', '), given[name]!));
    return found;
  };
  const countIn = (
    name: keyof typeof OPTIONS,
    [least, most]: readonly [number, number],
    fallback: number,
  ) => {
    const text = given[name] ?? String(fallback);
    const number = readCount(text, [least, most]);
    if (number !== undefined) return number;
    throw new UsageError(texts.count(name, String(least), String(most), text));
  };
  const count = (name: keyof typeof OPTIONS, field: keyof typeof CONTEST_LIMITS): number =>
    countIn(name, CONTEST_LIMITS[field], DEFAULT_CONTEST[field]);
  const contest = {
    discipline: oneOf('contest', DISCIPLINES, DEFAULT_CONTEST.discipline),
    rules: oneOf('rules', RULES_NAMES, DEFAULT_CONTEST.rules),
    ...variantIn(given, t),
    rounds: count('rounds', 'rounds'),
    seed: given.seed ?? DEFAULT_CONTEST.seed,
    pieces: count('pieces', 'pieces'),
    timeLimit: count('time-limit', 'timeLimit'),
    think: count('think', 'think'),
  };
  const format = oneOf('format', ['auto', ...FORMATS], 'auto');
  if (format !== 'auto' && contest.discipline !== 'versus') throw new UsageError(texts.format);
  const verbose = Boolean(values.verbose);
  // The output of several rounds would be mixed, and a bot with time to think is as strong as the processor time that it gets.
  const cores = verbose || contest.think ? 1 : defaultCores();
  return {
    contest,
    format,
    cores: countIn('cores', CORE_LIMITS, cores),
    bots,
    runCommands: runCommandsIn(args, t),
    out: given.out,
    verbose,
  };
}

export function defaultCores(): number {
  return Math.min(availableParallelism(), roundsInMemory(), CORE_LIMITS[1]);
}

/** A `--build` belongs to the `--run` before it. One that comes first belongs to the first. */
function runCommandsIn(args: string[], t: Translator): RunCommand[] {
  const texts = usageErrorTexts(t);
  const runs: RunCommand[] = [];
  const builds = new Map<number, string>();
  for (const token of parse(args).tokens) {
    if (token.kind !== 'option' || !['run', 'build'].includes(token.name)) continue;
    const value = token.value?.trim();
    if (!value || value.startsWith('--')) throw new UsageError(texts.value(token.name));
    const index = Math.max(runs.length - 1, 0);
    if (token.name === 'run') runs.push(STARTERS.get(value.toLowerCase()) ?? { run: value });
    else if (builds.has(index)) throw new UsageError(texts.build);
    else builds.set(index, value);
  }
  if (builds.size && !runs.length) throw new UsageError(texts.build);
  return runs.map((command, index) => ({
    ...command,
    ...(builds.has(index) && { build: builds.get(index)! }),
  }));
}

function variantIn(given: Partial<Record<string, string>>, t: Translator): Variant {
  const entries = VARIANT_FIELDS.flatMap((name) => {
    const text = given[attributeOf(name)];
    if (text === undefined) return [];
    const value = ROUND_FIELDS[name].read(text);
    if (!value) throw new UsageError(usageErrorTexts(t)[name](text));
    return [[name, value] as const];
  });
  return Object.fromEntries(entries);
}

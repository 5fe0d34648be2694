import {
  allowsFeat,
  fieldsOfKind,
  optionsOf,
  ROUND_FIELDS,
  rulesFor,
  type RoundFieldName,
  type RoundFields,
} from '@tetris-elements/engine';
import { CHALLENGE_LIMIT } from '@tetris-elements/formats';
import { attribute, type AttributeReader } from '@tetris-elements/ui/element';
import { setsPuzzle, type PageSetup } from './page-setup.js';
import type { Offer, RoundChoices } from './state.js';

/** The round fields that the player chooses in the settings, unless the page sets them. */
export const SETTING_FIELDS = fieldsOfKind('setting') as (keyof RoundChoices)[];

export const UNRANKED_FIELDS = [...fieldsOfKind('seed'), ...fieldsOfKind('puzzle')];

/** The round attributes that a page has set, as the element's properties give them. */
type RoundAttributes = Partial<Omit<RoundFields, 'startBoard'>> & {
  readonly startBoard?: string;
  readonly assist?: boolean;
  readonly challenge?: string;
  readonly offer?: Offer;
};

export const challengeReader: AttributeReader<string> = {
  takes: `daily, weekly or a name of up to ${CHALLENGE_LIMIT} characters`,
  fallback: null,
  read: (text) => (text.length > CHALLENGE_LIMIT ? undefined : text),
};

/** Makes a property and its attribute a round field, with the reader and the default from `ROUND_FIELDS`. */
export function roundAttribute(
  prototype: Parameters<ReturnType<typeof attribute>>[0],
  name: RoundFieldName,
): void {
  attribute(readerOf(name))(prototype, name);
}

function readerOf(name: RoundFieldName): AttributeReader<unknown> {
  const { kind, takes, read, default: fallback } = ROUND_FIELDS[name];
  return {
    takes,
    fallback: kind === 'setting' ? fallback : null,
    // The property `startBoard` is a text.
    read: name === 'startBoard' ? (text) => ROUND_FIELDS[name].read(text)?.join('/') : read,
  };
}

/** What the page has set for the next round. */
export interface PageRound {
  readonly setup: PageSetup;
  /** Whether undo and hints are offered, in a mode that has them. */
  readonly allowsHelp: boolean;
  /** The attribute, in which `daily` and `weekly` are not resolved yet. */
  readonly challenge?: string;
  readonly offer?: Offer;
}

export function pageRoundIn({ assist, challenge, offer, ...attributes }: RoundAttributes): PageRound {
  // A challenge chooses the pieces itself and is ranked, so it cannot be a task as well.
  if (challenge) for (const name of UNRANKED_FIELDS) delete attributes[name];
  const goalFeat = featProblem(attributes) ? null : attributes.goalFeat;
  const fields = {
    ...attributes,
    rules: attributes.rules ?? rulesFor(goalFeat),
    startBoard: attributes.startBoard?.split('/'),
    goalFeat,
  };
  const setup = { ...optionsOf(fields), ranked: !UNRANKED_FIELDS.some((name) => fields[name]) };
  return { setup, allowsHelp: assist || !setsPuzzle(setup), challenge, offer };
}

export function featProblem({ rules, goalFeat }: RoundAttributes): string | undefined {
  if (!rules || !goalFeat || allowsFeat(rules, goalFeat)) return undefined;
  return `goal-feat="${goalFeat}" is ignored: it needs rules="${rulesFor(goalFeat)}".`;
}

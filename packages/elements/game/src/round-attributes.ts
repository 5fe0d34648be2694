import {
  allowsFeat,
  fieldsOfKind,
  optionsOf,
  ROUND_FIELDS,
  rulesFor,
  type RoundFieldName,
  type RoundFields,
} from '@tetris-elements/engine';
import { setsPuzzle, type PageSetup, type RoundChoices } from '@tetris-elements/protocol';
import { attribute, type AttributeReader } from '@tetris-elements/ui/element';

/** The round fields that the player chooses in the settings, unless the page sets them. */
export const SETTING_FIELDS = fieldsOfKind('setting') as (keyof RoundChoices)[];

const UNRANKED_FIELDS = [...fieldsOfKind('seed'), ...fieldsOfKind('puzzle')];

/** The round attributes that a page has set, as the element's properties give them. */
type RoundAttributes = Partial<Omit<RoundFields, 'startBoard'>> & { readonly startBoard?: string };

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
}

export function pageRoundIn({ assist, ...attributes }: RoundAttributes & { assist?: boolean }): PageRound {
  const goalFeat = featProblem(attributes) ? null : attributes.goalFeat;
  const fields = {
    ...attributes,
    rules: attributes.rules ?? rulesFor(goalFeat),
    startBoard: attributes.startBoard?.split('/'),
    goalFeat,
  };
  const setup = { ...optionsOf(fields), ranked: !UNRANKED_FIELDS.some((name) => fields[name]) };
  return { setup, allowsHelp: assist || !setsPuzzle(setup) };
}

export function featProblem({ rules, goalFeat }: RoundAttributes): string | undefined {
  if (!rules || !goalFeat || allowsFeat(rules, goalFeat)) return undefined;
  return `goal-feat="${goalFeat}" is ignored: it needs rules="${rulesFor(goalFeat)}".`;
}

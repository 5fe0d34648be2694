// A language file is checked against the built-in German, which has the ids and placeholders of the loaded code.
import { hasPlaceholders, PLURAL_FORM, placeholdersOf, type Message } from './catalog.js';
import { german } from './german.js';

/** The first words of all our ids. One file serves every entry, also one that the page imports later. */
export const AREAS =
  `action advice app arena board bot chooser cli controls course dialog emmet entry feat figure file goal
  hint history home key keys lab languages lesson menu mode opponent pad preview programming question quit reason replay restart
  result rules saves say scores settings sound stats store studio summary theme xliff`.split(/\s+/);

/** Gives a check for whether an id is ours. Where no message of its area is loaded, only the area can be checked. */
export function ownIdCheck(): (id: string) => boolean {
  const loaded = new Set(Object.keys(german).map(areaOf));
  const others = AREAS.filter((area) => !loaded.has(area));
  return (id) => germanFor(id) !== undefined || others.includes(areaOf(id));
}

/** Whether a translation has the placeholders of our message. One for an id that is not loaded is checked when it is shown. */
export function hasOwnPlaceholders(id: string, message: Message): boolean {
  const own = germanFor(id);
  return own === undefined || hasPlaceholders(id, message, placeholdersOf(own).size);
}

function germanFor(id: string): Message | undefined {
  return german[id] ?? german[id.replace(PLURAL_FORM, '.other')];
}

function areaOf(id: string): string {
  return id.split('.')[0]!;
}

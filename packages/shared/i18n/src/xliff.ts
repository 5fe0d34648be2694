import type { Catalog, Message } from './catalog.js';
import { LanguageFileError } from './language-file-error.js';
import { languageCode } from './languages.js';
import { hasOwnPlaceholders, ownIdCheck } from './known-messages.js';
import { messageOf } from './xliff-unit.js';
import { elementsOf, parseXml, type XmlElement } from './xml.js';

export interface Translations {
  /** By language code. An XLIFF 1.2 file can hold several. None, if every message was skipped. */
  readonly catalogs: ReadonlyMap<string, Catalog>;
  /** The ids of our messages that have the wrong placeholders, or several translations. */
  readonly skipped: readonly string[];
}

const LANGUAGE_LIMIT = 20;
const MESSAGE_ID = /^[a-z][\w-]*\.[\w.-]{1,100}$/;

/**
 * Reads XLIFF 1.2 or 2.0, or throws a `LanguageFileError`. It takes groups, segments, namespace prefixes, comments and
 * CDATA. A unit is found by its `id`, `resname` or `name`. A target counts whatever its `state`, unless that says
 * "untranslated" and the text is a copy of the source.
 */
export function readXliff(text: string): Translations {
  if (!text.trim()) throw new LanguageFileError('empty');
  // This is checked first, so that an error page or a JSON file isn't called broken XML.
  if (!/^\s*</.test(text) || !/<(\w+:)?xliff\b/.test(text)) throw new LanguageFileError('not-xliff');
  const root = parseXml(text);
  if (root.name !== 'xliff') throw new LanguageFileError('not-xliff');

  const catalogs = new Map<string, Record<string, Message>>();
  const skipped = new Set<string>();
  let hasIds = false;
  for (const file of elementsOf(root, 'file')) {
    const declared = file.attributes.get('target-language') || root.attributes.get('trgLang');
    for (const unit of unitsIn(file)) {
      const id = idOf(unit);
      const message = messageOf(unit);
      hasIds ||= !!id;
      if (!id || message === '' || skipped.has(id)) continue;
      const code = languageOf(declared || elementsOf(unit, 'target')[0]?.attributes.get('xml:lang'));
      const catalog = catalogs.get(code) ?? {};
      catalogs.set(code, catalog);
      if (catalogs.size > LANGUAGE_LIMIT) throw new LanguageFileError('too-many', `${LANGUAGE_LIMIT}`);
      // Of two translations the first counts: the second is likely a new plural form that wasn't renamed.
      if (message && hasOwnPlaceholders(id, message)) catalog[id] ??= message;
      if (JSON.stringify(catalog[id]) !== JSON.stringify(message)) skipped.add(id);
    }
  }
  if (!catalogs.size) throw new LanguageFileError(hasIds ? 'blank' : 'no-messages');
  return ownPartOf(catalogs, skipped);
}

/** Unknown ids are ignored, but a file with none of ours belongs to another program. */
function ownPartOf(all: Translations['catalogs'], allSkipped: ReadonlySet<string>): Translations {
  const isOwnId = ownIdCheck();
  const catalogs = new Map([...all].filter(([, catalog]) => Object.keys(catalog).some(isOwnId)));
  const skipped = [...allSkipped].filter(isOwnId);
  if (!catalogs.size && !skipped.length) throw new LanguageFileError('no-messages');
  return { catalogs, skipped };
}

function unitsIn(parent: XmlElement): XmlElement[] {
  return elementsOf(parent, 'body', 'group', 'trans-unit', 'unit').flatMap((child) =>
    child.name.endsWith('unit') ? child : unitsIn(child),
  );
}

/** A tool that numbers the units anew keeps the old id as their name. */
function idOf({ attributes }: XmlElement): string | undefined {
  const candidates = ['id', 'resname', 'name'].map((name) => attributes.get(name)?.trim() ?? '');
  return candidates.find((candidate) => MESSAGE_ID.test(candidate));
}

/** Takes `fr`, `FR-ca`, `fra` and `fr_FR.UTF-8`, but not `French`, which `Intl` would let pass. */
function languageOf(text = ''): string {
  const code = languageCode(text.split(/[.@]/)[0]!);
  if (!code || !/^(?!und\b)[a-z]{2,3}\b/.test(code)) throw new LanguageFileError('no-language');
  return code;
}

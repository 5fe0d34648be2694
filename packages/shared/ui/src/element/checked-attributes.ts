import type { AttributeReader } from './attribute-readers.js';

/** The property and the reader of each checked attribute, by the attribute's name. */
export type CheckedAttributes = Readonly<
  Record<string, { readonly property: string; readonly reader: AttributeReader<unknown> }>
>;

interface Host extends HTMLElement {
  /** The valid values that the page has set, by property name. */
  readonly attributeValues: Record<string, unknown>;
}

const classOf = (host: Host) => host.constructor as unknown as { checkedAttributes: CheckedAttributes };

/**
 * Makes a property reflect a checked attribute: `startLevel` for `start-level`. Unlike with Lit's `@property`, setting
 * the property sets the attribute, as on built-in elements. So a change applies at once, not at the next render.
 */
export function attribute<Value>(reader: AttributeReader<Value>) {
  return (prototype: Host, property: string): void => {
    const name = property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const type = classOf(prototype);
    type.checkedAttributes = { ...type.checkedAttributes, [name]: { property, reader } };
    Object.defineProperty(prototype, property, {
      get(this: Host) {
        return this.attributeValues[property] ?? reader.fallback;
      },
      set(this: Host, value: unknown) {
        // A template gives `false` for `isWeekly && 'weekly'`.
        const text = value == null || value === false ? null : (reader.write ?? String)(value);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  };
}

/** Reads a checked attribute's new text. If that is invalid, the default applies and an error message is returned. */
export function readAttribute(host: Host, name: string, raw: string | null): string | undefined {
  const { property, reader } = classOf(host).checkedAttributes[name]!;
  const text = raw?.trim();
  if (!text) {
    host.attributeValues[property] = raw === null ? undefined : reader.bare;
    return undefined;
  }
  host.attributeValues[property] = reader.read(text);
  if (host.attributeValues[property] !== undefined) return undefined;
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `${name}="${shown}" is ignored: it takes ${reader.takes}.`;
}

/** A value that was assigned before the tag was defined would hide the accessor. It must be assigned again. */
export function removeEarlyProperties(host: Host): [property: string, value: unknown][] {
  const properties = Object.values(classOf(host).checkedAttributes).map(({ property }) => property);
  const early = Object.entries(host).filter(([property]) => properties.includes(property));
  for (const [property] of early) Reflect.deleteProperty(host, property);
  return early;
}

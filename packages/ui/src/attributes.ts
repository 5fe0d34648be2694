import { LitElement } from 'lit';

/** How an attribute's text is understood. */
export interface AttributeReader<Value> {
  /** What the attribute takes, in words, for the error message. */
  readonly takes: string;
  readonly fallback: Value | null;
  /** Undefined if the text makes no sense. */
  read(text: string): Value | undefined;
}

/** One of some words. The first is the default. */
export function keyword<Word extends string>(words: readonly Word[]): AttributeReader<Word> {
  return {
    takes: `one of ${words.join(', ')}`,
    fallback: words[0]!,
    read: (text) => words.find((word) => word === text.toLowerCase()),
  };
}

export function wholeNumber(min: number, max: number, fallback: number | null): AttributeReader<number> {
  return {
    takes: `a whole number from ${min} to ${max}`,
    fallback,
    read: (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined),
  };
}

export function anyText(fallback: string | null): AttributeReader<string> {
  return { takes: 'any text', fallback, read: (text) => text };
}

/**
 * Makes a property the face of a checked attribute: `startLevel` for `start-level`. As on the platform's own
 * elements the attribute is the truth, so a change counts at once rather than at the next render.
 */
export function attribute<Value>(reader: AttributeReader<Value>) {
  return (prototype: CheckedElement, property: string): void => {
    const name = property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const type = prototype.constructor as typeof CheckedElement;
    type.checkedAttributes = { ...type.checkedAttributes, [name]: { property, reader } };
    Object.defineProperty(prototype, property, {
      get(this: CheckedElement) {
        return this.given[property] ?? reader.fallback;
      },
      set(this: CheckedElement, value: unknown) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  };
}

/** An element whose attributes fall back to their defaults, and say so, when they make no sense. */
export abstract class CheckedElement extends LitElement {
  /** @internal */
  static checkedAttributes: Record<string, { property: string; reader: AttributeReader<unknown> }> = {};

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(this.checkedAttributes)];
  }

  /**
   * The sound values that the page has set, by property name.
   * @internal
   */
  readonly given: Record<string, unknown> = {};

  private readonly earlyErrors: [code: string, message: string][] = [];

  /** Called when an attribute has changed. */
  protected abstract refresh(): void;

  protected abstract dispatchError(code: string, message: string): void;

  /** Tells the page's author. Errors in the markup wait a moment, until a script can listen. */
  protected report(code: string, message: string): void {
    if (!this.hasUpdated) return void this.earlyErrors.push([code, message]);
    console.warn(`<${this.localName}>: ${message}`);
    this.dispatchError(code, message);
  }

  protected override firstUpdated(): void {
    for (const [code, message] of this.earlyErrors.splice(0)) this.report(code, message);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A value that was assigned before the tag was defined hides the accessor.
    const self = this as unknown as Record<string, unknown>;
    for (const { property } of Object.values(this.checked)) {
      if (!Object.hasOwn(this, property)) continue;
      const value = self[property];
      Reflect.deleteProperty(this, property);
      self[property] = value;
    }
  }

  override attributeChangedCallback(name: string, before: string | null, raw: string | null): void {
    super.attributeChangedCallback(name, before, raw);
    const checked = this.checked[name];
    if (!checked || before === raw) return;
    const text = raw?.trim();
    const value = text ? checked.reader.read(text) : undefined;
    this.given[checked.property] = value;
    this.refresh();
    if (text && value === undefined) {
      const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
      this.report('invalid-attribute', `${name}="${shown}" is ignored: it takes ${checked.reader.takes}.`);
    }
  }

  private get checked(): typeof CheckedElement.checkedAttributes {
    return (this.constructor as typeof CheckedElement).checkedAttributes;
  }
}

import { LanguageFileError } from './language-file-error.js';

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: (XmlElement | string)[];
}

/** This is far deeper than any tool nests, and still safe for recursion. */
const DEPTH_LIMIT = 100;

const TEXT = /[^<]+/y;
const CDATA = /<!\[CDATA\[(.*?)\]\]>/sy;
const IGNORED = /<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^[>]*(\[[^\]]*\]\s*)?>/isy;
const START = /<([^\s<>/=!?"'&]+)/y;
const ATTRIBUTE = /\s+([^\s<>/="'&]+)\s*=\s*(?:"([^<"]*)"|'([^<']*)')/y;
const START_END = /\s*(\/?)>/y;
const END = /<\/([^\s<>]+)\s*>/y;

const ENTITIES = new Map(
  Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: '\u00a0' }),
);

/**
 * The root element of an XML text. The platform's parsers won't do: under a strict content policy `DOMParser`
 * throws, and `XMLHttpRequest` may not read a file from disk. Declared entities are never expanded.
 */
export function parseXml(text: string): XmlElement {
  return new Parser(text).root();
}

export function elementsOf({ children }: XmlElement, ...names: string[]): XmlElement[] {
  return children.filter(
    (child): child is XmlElement => typeof child !== 'string' && names.includes(child.name),
  );
}

class Parser {
  private position = 0;

  constructor(private readonly text: string) {}

  root(): XmlElement {
    this.skipFiller();
    const root = this.element(0);
    this.skipFiller();
    if (this.position < this.text.length) throw new LanguageFileError('broken', this.lineAt(this.position));
    return root;
  }

  private skipFiller(): void {
    while (this.take(/\s+/y) ?? this.take(IGNORED));
  }

  private element(depth: number): XmlElement {
    if (depth >= DEPTH_LIMIT) this.fail();
    const tag = this.expect(START)[1]!;
    const name = tag.slice(tag.indexOf(':') + 1);
    const attributes = this.attributes();
    const isEmpty = this.expect(START_END)[1] === '/';
    return { name, attributes, children: isEmpty ? [] : this.content(tag, depth) };
  }

  private attributes(): Map<string, string> {
    const attributes = new Map<string, string>();
    for (let match = this.take(ATTRIBUTE); match; match = this.take(ATTRIBUTE)) {
      attributes.set(match[1]!, this.unescape(match[2] ?? match[3]!, match.index));
    }
    return attributes;
  }

  private content(tag: string, depth: number): XmlElement['children'] {
    const children: XmlElement['children'] = [];
    while (true) {
      const end = this.take(END);
      if (end?.[1] === tag) return children;
      if (end) throw new LanguageFileError('broken', this.lineAt(end.index));
      if (!this.take(IGNORED)) children.push(this.child(depth + 1));
    }
  }

  private child(depth: number): XmlElement | string {
    const text = this.take(TEXT);
    if (text) return this.unescape(text[0], text.index);
    return this.take(CDATA)?.[1] ?? this.element(depth);
  }

  private unescape(raw: string, start: number): string {
    return raw.replace(/&(?:#(x[\da-f]+|\d+);|(\w+);)?/gi, (_, digits?: string, name = '', offset = 0) => {
      // With a zero in front, `x41` reads as hexadecimal and `65` as decimal.
      const point = Number(`0${digits ?? ''}`);
      const character = point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : ENTITIES.get(name);
      if (character) return character;
      throw new LanguageFileError(
        this.text.includes('>', start) ? 'entity' : 'cut-off',
        this.lineAt(start + offset),
      );
    });
  }

  private expect(pattern: RegExp): RegExpExecArray {
    return this.take(pattern) ?? this.fail();
  }

  /** Moves past the pattern, if the text goes on with it. */
  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match;
  }

  private fail(): never {
    throw new LanguageFileError(
      this.text.includes('>', this.position) ? 'broken' : 'cut-off',
      this.lineAt(this.position),
    );
  }

  private lineAt(position: number): string {
    return String(this.text.slice(0, position).split(/\r\n?|\n/).length);
  }
}

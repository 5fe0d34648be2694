/** So many characters of a bot's output are kept. */
export const OUTPUT_LIMIT = 2000;

/** Without the characters that would steer a terminal or turn text backwards. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '');
}

/** The end of what a bot prints, however much that is. */
export class OutputTail {
  private kept = '';

  add(text: string): void {
    const all = this.kept + text;
    this.kept = all.length > OUTPUT_LIMIT ? `…${all.slice(1 - OUTPUT_LIMIT)}` : all;
  }

  get text(): string {
    return printable(this.kept).trimEnd();
  }
}

/** The most characters of a bot's output that are recorded. */
export const OUTPUT_LIMIT = 2000;

/** Without the characters that control a terminal or reverse the writing direction. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '');
}

/** The end of what a bot prints, however much that is. */
export class OutputTail {
  private tail = '';

  add(text: string): void {
    const all = this.tail + text;
    this.tail = all.length > OUTPUT_LIMIT ? `…${all.slice(1 - OUTPUT_LIMIT)}` : all;
  }

  get text(): string {
    return printable(this.tail).trimEnd();
  }
}

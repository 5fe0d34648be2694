const NO_BREAK_SPACE = '\u00a0';

/** Parts of a text. Those that don't apply are left out. */
export type Sentences = readonly (string | false | null | undefined)[];

/** One of the announcer's live regions. */
export class LiveRegion {
  constructor(
    private readonly host: Element,
    private readonly urgency: 'assertive' | 'polite',
  ) {}

  /** Replaces the text, unless there is nothing to say. */
  say(sentences: Sentences): void {
    const text = sentences.filter(Boolean).join(' ');
    // Screen readers skip a text that has not changed, so a repeated text gets a no-break space.
    if (text) this.write((before) => (before === text ? text + NO_BREAK_SPACE : text));
  }

  clear(): void {
    this.write(() => '');
  }

  private write(textAfter: (before: string) => string): void {
    const element = this.host.shadowRoot?.querySelector(`[aria-live=${this.urgency}]`);
    if (element) element.textContent = textAfter(element.textContent);
  }
}

import type { ReactiveControllerHost } from 'lit';
import { reasonOf, type StoreReason } from '@tetris-elements/store/store-error';

/** Neither field is set until the first answer has come. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly failure?: StoreReason;
}

/** Lets `render` read from the database. An answer that a later question has overtaken is dropped. */
export class StoreQuery<Value> {
  private subject?: string;
  private version?: string;
  private answer: Answer<Value> = {};
  private asked = 0;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** A new `version` shows the old answer while it reads. A new `subject` doesn't: that is someone else's data. */
  get(subject: string, version: string, read: () => Promise<Value>): Answer<Value> {
    if (subject === this.subject && version === this.version) return this.answer;
    if (subject !== this.subject) this.answer = {};
    this.subject = subject;
    this.version = version;
    void this.ask(read);
    return this.answer;
  }

  private async ask(read: () => Promise<Value>): Promise<void> {
    const turn = ++this.asked;
    const answer = await read().then(
      (value) => ({ value }),
      (error: unknown) => ({ failure: reasonOf(error) }),
    );
    if (turn !== this.asked) return;
    this.answer = answer;
    this.host.requestUpdate();
  }
}

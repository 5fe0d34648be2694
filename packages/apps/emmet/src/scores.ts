import { nothing, type LitElement } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { databaseName, ScoreEntry, type ScoreList } from '@tetris-elements/store';
import { HighScores, NameEntry } from '@tetris-elements/ui/scores';
import type { Round } from './round.js';
import type { Task } from './tasks.js';

/** The top 20. Each course has a list of its own, as scores of two courses don't compare. */
export class Scores {
  private readonly list: HighScores;
  private readonly nameEntry: NameEntry;
  private entry?: ScoreEntry;

  constructor(private readonly host: LitElement & { readonly storage: string }) {
    this.list = new HighScores(host);
    this.nameEntry = new NameEntry(host, () => host.focus());
  }

  record({ tasks, score }: Round): void {
    this.entry = new ScoreEntry(this.listFor(tasks), score);
  }

  renderList(t: Translator, tasks: readonly Task[]): unknown {
    return this.list.render(t, { list: this.listFor(tasks), latest: this.entry });
  }

  /** The place of the last result, and the field for a name. */
  renderEntry(t: Translator): unknown {
    return this.entry ? this.nameEntry.render(t, this.entry) : nothing;
  }

  /** Any letter may have been meant for the next answer. */
  readonly takeLetter = (event: KeyboardEvent): boolean => this.nameEntry.takeLetter(event, true);

  private listFor(tasks: readonly Task[]): ScoreList {
    const database = databaseName('emmet', this.host.storage);
    return { database, name: fingerprint(tasks.map((task) => task.abbreviation).join('\n')) };
  }
}

/** FNV-1a. The platform's digests are missing on a page without HTTPS. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(16);
}

import { nothing, type LitElement } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { databaseName } from '@tetris-elements/store/presence';
import { ScoreEntry } from '@tetris-elements/store/score-entry';
import type { ScoreList } from '@tetris-elements/store/scores';
import { HighScores } from '@tetris-elements/ui/high-scores';
import { NameEntry, nameEntryStyles } from '@tetris-elements/ui/name-entry';
import { scoreListStyles } from '@tetris-elements/ui/score-list';
import { scorePanelStyles } from '@tetris-elements/ui/score-panel';
import { StoreWatch } from '@tetris-elements/ui/store-watch';
import type { Round } from './round.js';
import type { Task } from './tasks.js';

export const scoresStyles = [scorePanelStyles, scoreListStyles, nameEntryStyles];

/** The top 20 (E1). Each course has a list of its own, as scores of two courses don't compare. */
export class Scores {
  private readonly stored: StoreWatch;
  private readonly list: HighScores;
  private readonly nameEntry: NameEntry;
  private entry?: ScoreEntry;

  constructor(private readonly host: LitElement & { readonly storage: string }) {
    this.stored = new StoreWatch(host, () => this.database);
    this.list = new HighScores(host);
    this.nameEntry = new NameEntry(host);
  }

  private get database(): string {
    return databaseName('emmet', this.host.storage);
  }

  record({ tasks, score }: Round): void {
    this.entry = new ScoreEntry(this.listFor(tasks), score);
  }

  renderList(t: Translator, tasks: readonly Task[]): unknown {
    const { entry } = this;
    const marked = entry?.list.database === this.database ? entry.placing?.score.id : undefined;
    return this.list.render(t, { list: this.listFor(tasks), revision: this.stored.revision, marked });
  }

  /** The place of the last result, and the field for a name. */
  renderEntry(t: Translator): unknown {
    return this.entry ? this.nameEntry.render(t, this.entry) : nothing;
  }

  private listFor(tasks: readonly Task[]): ScoreList {
    return { database: this.database, name: fingerprint(tasks.map((task) => task.abbreviation).join('\n')) };
  }
}

/** FNV-1a. The platform's digests are missing on a page without HTTPS. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(16);
}

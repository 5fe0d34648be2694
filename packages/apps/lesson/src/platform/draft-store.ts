import { newerDraft, NO_RECORD, type Draft, type TaskRecord } from '@tetris-elements/formats';
import {
  readFrom,
  readStored,
  storedKeys,
  watchChanges,
  writeStored,
  writeTo,
  type Database,
  type Table,
} from '@tetris-elements/store';
import type { Records } from '../progress/progress-store.js';
import { readDraft } from '../progress/stored-record.js';

interface StoredDraft extends Draft {
  /** The platform's id of the pupil. */
  readonly pupil: string;
  /** The lesson's name. It finds the draft in a new attempt. */
  readonly lesson: string;
  /** The attempt's id. It finds the draft after the lesson has been renamed. */
  readonly attempt: string;
  readonly task: string;
  readonly wording: string | null;
  /** The database had not been read, so it may have a draft that the pupil has not seen. */
  readonly isTypedBeforeRead?: boolean;
}

type DraftId = [pupil: string, lesson: string, task: string];

const DATABASE: Database<{ drafts: Table<StoredDraft, DraftId> }> = {
  name: 'tetris-elements/platform-drafts',
  schema: { drafts: '[pupil+lesson+task], pupil' },
};

/**
 * A page may close before the database has a draft, so it is first written to `localStorage`. It cannot stay there,
 * since Moodle empties that whenever its caches are purged.
 */
const UNSAVED = `${DATABASE.name}/unsaved-1/`;

/** What one pupil of a platform has typed in this browser. Unlike the results, it outlasts an attempt. */
export class DraftStore {
  isFailing = false;

  /** Both are by the name of the draft's item in `localStorage`. */
  private readonly drafts = new Map<string, StoredDraft>();
  private readonly unsaved = new Map<string, StoredDraft>();
  private isSaving = false;
  private hasRead = false;

  /** @param onChange Called when drafts have been read or `isFailing` has changed. */
  constructor(
    private readonly owner: Pick<StoredDraft, 'pupil' | 'attempt'>,
    private readonly onChange: () => void,
  ) {}

  /** Reads the drafts, and reads them again after another tab's changes until the signal aborts. It never rejects. */
  async open(signal: AbortSignal): Promise<void> {
    const reload = (): void => void (this.isSaving || this.load());
    if (!signal.aborted) signal.addEventListener('abort', watchChanges(DATABASE.name, reload));
    for (const name of storedKeys('localStorage', UNSAVED)) {
      const draft = readStored('localStorage', name);
      if (this.isOwn(draft) && this.remember(draft)) this.unsaved.set(itemOf(draft), draft);
    }
    await this.load();
  }

  /** Gives each record its newest draft, and adds a record for each task that has only a draft. */
  addTo(records: Records, lesson: string): Records {
    const joined = new Map(records);
    for (const { task, wording, ...stored } of this.drafts.values()) {
      if (stored.lesson !== lesson && stored.attempt !== this.owner.attempt) continue;
      const record = joined.get(task) ?? { ...NO_RECORD, wording };
      joined.set(task, { ...record, draft: newerDraft(record.draft, readDraft(stored)) });
    }
    return joined;
  }

  save(lesson: string, task: string, { draft, wording }: TaskRecord): void {
    if (!draft) return;
    const stored = {
      ...this.owner,
      lesson,
      task,
      wording,
      ...draft,
      ...(!this.hasRead && { isTypedBeforeRead: true }),
    };
    if (!this.remember(stored)) return;
    writeStored('localStorage', itemOf(stored), stored);
    this.unsaved.set(itemOf(stored), stored);
    void this.flush();
  }

  private async load(): Promise<void> {
    try {
      const rows = await readFrom(DATABASE, [], ({ drafts }) =>
        drafts.where('pupil').equals(this.owner.pupil).toArray(),
      );
      for (const row of rows) if (this.isOwn(row)) this.remember(this.joinedWithTyped(row));
      this.hasRead = true;
      void this.flush();
    } catch {
      this.isFailing = true;
    }
    this.onChange();
  }

  /** A text that was typed before this draft was read keeps it as a replaced draft, which the pupil can get back. */
  private joinedWithTyped(stored: StoredDraft): StoredDraft {
    const typed = this.unsaved.get(itemOf(stored));
    if (!typed?.isTypedBeforeRead || typed.text === stored.text) return stored;
    const joined = {
      ...typed,
      isTypedBeforeRead: false,
      changedAt: Math.max(typed.changedAt, stored.changedAt) + 1,
      replaced: [stored.text, ...(typed.replaced ?? []), ...(stored.replaced ?? [])],
    };
    this.unsaved.set(itemOf(stored), joined);
    return joined;
  }

  /** Nothing is written before the database has been read. One transaction runs at a time, and the next takes all that was typed meanwhile. */
  private async flush(): Promise<void> {
    if (!this.hasRead || this.isSaving || !this.unsaved.size) return;
    const { isFailing: wasFailing } = this;
    const batch = [...this.unsaved];
    this.isSaving = true;
    this.isFailing = await writeTo(DATABASE, async ({ drafts }) => {
      for (const [, draft] of batch) {
        if (!isNewer(await drafts.get(idOf(draft)), draft)) await drafts.put(draft);
      }
    }).then(
      () => false,
      () => true,
    );
    this.isSaving = false;
    if (this.isFailing !== wasFailing) this.onChange();
    if (this.isFailing) return;
    for (const [name, draft] of batch) {
      if (this.unsaved.get(name) !== draft) continue;
      this.unsaved.delete(name);
      if (!isNewer(readStored('localStorage', name), draft)) writeStored('localStorage', name, undefined);
    }
    await this.flush();
  }

  /** Returns false if a newer draft is known. */
  private remember(draft: StoredDraft): boolean {
    if (isNewer(this.drafts.get(itemOf(draft)), draft)) return false;
    this.drafts.set(itemOf(draft), draft);
    return true;
  }

  /** It is false for a damaged draft too. */
  private isOwn(value: unknown): value is StoredDraft {
    const { pupil, lesson, task, text, changedAt } = Object(value) as Record<string, unknown>;
    const hasTexts = [lesson, task, text].every((field) => typeof field === 'string');
    return pupil === this.owner.pupil && hasTexts && Number.isSafeInteger(changedAt);
  }
}

function idOf({ pupil, lesson, task }: StoredDraft): DraftId {
  return [pupil, lesson, task];
}

function itemOf(draft: StoredDraft): string {
  return UNSAVED + JSON.stringify(idOf(draft));
}

function isNewer(stored: unknown, draft: Draft): boolean {
  return (Object(stored) as Draft).changedAt > draft.changedAt;
}

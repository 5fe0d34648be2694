import { newWorkId, type Lesson } from '@tetris-elements/formats';
import { contentOf, type Refused, type Submission } from './submission.js';
import { writeTable } from './table-file.js';

/** Where the items survive a reload. */
export interface ItemStore {
  put(name: string, value: unknown): unknown;
  delete(name: string): unknown;
}

/** A part of the table that is stored by itself, so that two tabs never overwrite each other. */
export type Item =
  | { readonly submission: Submission; readonly content: string }
  | { readonly refused: Refused }
  | { readonly lesson: Lesson };

interface Lists {
  readonly submissions: readonly Submission[];
  readonly refused: readonly Refused[];
  /** Those that came with a saved table. */
  readonly lessons: readonly Lesson[];
}

export const itemOf = (submission: Submission): Item => ({ submission, content: contentOf(submission) });

/** All that the table is made of. Each change is stored. */
export class TableItems {
  private readonly byName = new Map<string, Item>();
  private listed?: Lists;

  constructor(private readonly store: ItemStore) {}

  /** The same object for as long as nothing changes. */
  get lists(): Lists {
    if (this.listed) return this.listed;
    const items = [...this.byName.values()];
    // Two tabs may each have added the same file.
    const byContent = new Map(
      items.flatMap((item) => ('content' in item ? [[item.content, item.submission]] : [])),
    );
    return (this.listed = {
      submissions: [...byContent.values()],
      refused: items.flatMap((item) => ('refused' in item ? item.refused : [])),
      lessons: items.flatMap((item) => ('lesson' in item ? item.lesson : [])),
    });
  }

  add(item: Item): void {
    const name = newWorkId();
    this.follow(name, item);
    if ('submission' in item) this.store.put(name, writeTable({ handIns: [item.submission] }));
    else
      this.store.put(
        name,
        writeTable('lesson' in item ? { lessons: [item.lesson] } : { refused: [item.refused] }),
      );
  }

  remove(isUnwanted: (item: Item) => boolean): void {
    for (const [name, item] of this.byName) {
      if (!isUnwanted(item)) continue;
      this.follow(name, undefined);
      this.store.delete(name);
    }
  }

  /** Takes over what the store has already. */
  follow(name: string, item: Item | undefined): void {
    if (item) this.byName.set(name, item);
    else this.byName.delete(name);
    this.listed = undefined;
  }
}

import { nameKey, TEXT_LIMITS } from '@tetris-elements/formats';
import { randomId, readStored, writeStored } from '@tetris-elements/store';
import { deleteFolder, dispatchChange, getItem, namesIn, ownedFolders, setItem } from './items.js';

/** A tab locks after this many milliseconds without input, and sooner once the work has been handed in. */
const IDLE_LIMITS = { working: 20 * 60_000, handedIn: 3 * 60_000 };

/** Whose work a folder holds. */
interface Owner {
  /** The name that opens the work. It is null until the pupil gives one. */
  readonly name: string | null;
  readonly usedAt: number;
  /** A random id. The work is open in the tabs whose `Visit` has the same. */
  readonly visit: string;
  /** True from a hand-in until the next change. */
  readonly isHandedIn: boolean;
}

/** It is in `sessionStorage`, so it outlasts a reload, and a new tab has none. */
interface Visit {
  readonly folder: string;
  readonly id: string;
  readonly activeAt: number;
}

export interface StoredWork extends Owner {
  readonly folder: string;
}

/**
 * Keeps apart the pupils who write answers in one lesson at one computer, and knows whose work this tab has open.
 * The first uses the lesson's own folder, which gets an owner with the first text or name. Each later one gets a new folder.
 */
export class Pupils {
  /** Null while the tab is locked. */
  folder: string | null = null;
  /** While some of the work is only in memory, neither the time nor another tab locks this one, as that would lose it. */
  hasUnstoredWork = false;

  private owner: Owner | null = null;
  private isOwnerUnstored = false;
  /** It serves where `sessionStorage` is denied or full. */
  private unstoredVisit: Visit | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly lessonFolder: string) {}

  get name(): string | null {
    return this.owner?.name ?? null;
  }

  get hasOwner(): boolean {
    return !!this.owner;
  }

  /** Each pupil's work that has a record, the latest first. */
  get works(): StoredWork[] {
    return ownedFolders(this.lessonFolder)
      .filter(({ folder }) => hasRecords(folder))
      .map(({ folder }) => ({ folder, ...readOwner(folder) }));
  }

  /** Reads again whose work is open, since the time may be up, or another tab may have locked it. */
  refresh(): void {
    if (this.hasUnstoredWork || this.isOwnerUnstored) return;
    const { visit } = this;
    const owner = visit && readOwner(visit.folder);
    const limit = IDLE_LIMITS[owner?.isHandedIn ? 'handedIn' : 'working'];
    const timeLeft = visit && owner?.visit === visit.id ? visit.activeAt + limit - Date.now() : 0;
    this.stopTimer();
    if (timeLeft > 0) {
      [this.folder, this.owner] = [visit!.folder, owner];
      this.timer = setTimeout(dispatchChange, Math.min(timeLeft, limit));
    } else {
      if (visit) this.visit = null;
      [this.folder, this.owner] = [this.works.length ? null : this.lessonFolder, null];
    }
  }

  /** For a lesson that no longer shows this work. The idle time still counts, and `refresh` sets the timer again. */
  stopTimer(): void {
    clearTimeout(this.timer);
  }

  /** Starts the idle time anew. */
  recordActivity(): void {
    const { folder, owner } = this;
    if (folder && owner) this.visit = { folder, id: owner.visit, activeAt: Date.now() };
  }

  /** Opens the work that is stored under this name, or else an empty one. Without a name it is always empty. */
  begin(name?: string): void {
    const work = name ? this.workOf(name) : undefined;
    if (work) return this.open(work);
    [this.folder, this.owner] = [`${this.lessonFolder}pupil/${randomId()}/`, null];
    this.storeOwner({ name: name || null });
    dispatchChange();
  }

  open({ folder, ...owner }: StoredWork): void {
    [this.folder, this.owner] = [folder, owner];
    this.storeOwner({ isHandedIn: false });
    dispatchChange();
  }

  /** Returns false, and changes nothing, if the name opens another work. */
  setName(name: string): boolean {
    if (this.isTaken(name)) return false;
    if (name !== this.name) this.storeOwner({ name });
    return true;
  }

  /** It names only work that has no name, since a classmate may hand in under theirs in this tab. */
  recordHandIn(name: string): void {
    this.storeOwner({ isHandedIn: true, ...(!this.name && !this.isTaken(name) && { name }) });
  }

  /** Gives the open folder an owner if it has none. Returns false if storage is denied or full. */
  storeOwner(changes: Partial<Owner>): boolean {
    if (!this.folder) return false;
    const before = this.owner ?? { name: null, visit: randomId(), isHandedIn: false };
    this.owner = { ...before, usedAt: Date.now(), ...changes };
    this.isOwnerUnstored = !setItem(`${this.folder}owner`, this.owner, 3);
    this.recordActivity();
    return !this.isOwnerUnstored;
  }

  /** Closes the work in every tab. An empty one, as after a mistyped name, is deleted. */
  lock(): void {
    const { folder } = this;
    if (folder && hasRecords(folder)) this.storeOwner({ visit: randomId() });
    else if (folder) deleteFolder(folder);
    this.visit = null;
    this.hasUnstoredWork = this.isOwnerUnstored = false;
    dispatchChange();
  }

  private get visit(): Visit | null {
    return this.unstoredVisit ?? (readStored('sessionStorage', `${this.lessonFolder}visit`) as Visit | null);
  }

  private set visit(visit: Visit | null) {
    const isStored = writeStored('sessionStorage', `${this.lessonFolder}visit`, visit ?? undefined);
    this.unstoredVisit = isStored ? null : visit;
  }

  private workOf(name: string): StoredWork | undefined {
    return this.works.find((work) => work.name && nameKey(work.name) === nameKey(name));
  }

  private isTaken(name: string): boolean {
    return (this.workOf(name)?.folder ?? this.folder) !== this.folder;
  }
}

function hasRecords(folder: string): boolean {
  return namesIn(`${folder}task/`).length > 0;
}

/** The work of a damaged item counts as nameless, so that it can still be opened. */
function readOwner(folder: string): Owner {
  const { name, usedAt, visit, isHandedIn } = getItem(`${folder}owner`) ?? {};
  return {
    name: typeof name === 'string' ? name.slice(0, TEXT_LIMITS.pupil) : null,
    usedAt: new Date(Number(usedAt)).getTime() || 0,
    visit: typeof visit === 'string' ? visit : randomId(),
    isHandedIn: isHandedIn === true,
  };
}

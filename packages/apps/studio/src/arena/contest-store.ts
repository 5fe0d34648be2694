import * as v from 'valibot';
import { CONTEST, type Contest, type RoundRecord } from '@tetris-elements/arena';
import { parsed, type Changes, type ClassStore } from '../storage/index.js';
import { byId, newId } from './ids.js';
import {
  ROUND_RECORD,
  recordsInOrder,
  CRASH,
  PARTICIPANTS,
  type ContestRecord,
  type Crash,
} from './records.js';

const HEAD = v.object({ settings: CONTEST, entrants: PARTICIPANTS });

/** A contest's items are `contest/ID/head`, `…/crash`, `…/hidden`, and one for each round, such as `contest/ID/0`. */
const ITEM_NAME = /^contest\/(.+)\/(head|crash|hidden|\d+)$/;
const SCHEMAS: Record<string, v.GenericSchema> = { head: HEAD, crash: CRASH, hidden: v.boolean() };

export interface StoredContest extends ContestRecord {
  readonly id: string;
}

/** The latest contest of each discipline. Each round is stored as it ends. */
export class ContestStore {
  /** By their ids. A contest is a new object whenever it changes. */
  private readonly contests = new Map<string, StoredContest>();
  /** The checked items of each contest, by its id and then by the last part of their names. */
  private readonly items = new Map<string, Map<string, unknown>>();

  constructor(private readonly store: ClassStore) {}

  /** Two tabs can start a contest in one discipline at the same time. The later one counts. */
  get all(): StoredContest[] {
    const oldestFirst = [...this.contests.values()].sort(byId);
    return [...new Map(oldestFirst.map((contest) => [contest.settings.discipline, contest])).values()];
  }

  get(id: string): StoredContest | undefined {
    return this.contests.get(id);
  }

  of(discipline: Contest['discipline']): StoredContest | undefined {
    return this.all.find(({ settings }) => settings.discipline === discipline);
  }

  /** It takes the place of its discipline's earlier contest. */
  add({ settings, entrants, bouts, crash, isHidden }: ContestRecord): StoredContest {
    for (const other of this.contests.values())
      if (other.settings.discipline === settings.discipline) this.delete(other.id);
    const id = newId();
    this.put(id, 'head', { settings, entrants });
    for (const [index, record] of bouts.entries()) this.put(id, String(index), record);
    if (crash) this.put(id, 'crash', crash);
    if (isHidden) this.put(id, 'hidden', true);
    this.assemble(id);
    return this.get(id)!;
  }

  addRecord(id: string, index: number, record: RoundRecord): void {
    const contest = this.get(id);
    if (!contest) return;
    this.put(id, String(index), record);
    this.contests.set(id, { ...contest, bouts: [...contest.bouts.slice(0, index), record] });
  }

  setCrash(id: string, crash: Crash | undefined): void {
    if (!this.get(id)) return;
    const last = this.get(id)!.crash;
    this.put(id, 'crash', crash && crash.bout === last?.bout ? { ...crash, earlier: last.entrant } : crash);
    this.assemble(id);
  }

  setHidden(id: string, isHidden: boolean): void {
    const contest = this.get(id);
    if (!contest) return;
    this.put(id, 'hidden', isHidden);
    this.contests.set(id, { ...contest, isHidden });
  }

  /** The class's data has been deleted. */
  clear(): void {
    this.contests.clear();
    this.items.clear();
  }

  receive(changes: Changes): void {
    const changed = new Set<string>();
    for (const [name, value] of changes) {
      const [, id, part] = ITEM_NAME.exec(name) ?? [];
      if (!id || !part) continue;
      this.itemsOf(id).set(part, parsed<unknown>(SCHEMAS[part] ?? ROUND_RECORD, value));
      changed.add(id);
    }
    for (const id of changed) this.assemble(id);
  }

  private itemsOf(id: string): Map<string, unknown> {
    if (!this.items.has(id)) this.items.set(id, new Map());
    return this.items.get(id)!;
  }

  private put(id: string, part: string, value: unknown): void {
    this.itemsOf(id).set(part, value);
    void this.store.put(`contest/${id}/${part}`, value);
  }

  private delete(id: string): void {
    for (const part of this.itemsOf(id).keys()) void this.store.delete(`contest/${id}/${part}`);
    this.items.delete(id);
    this.contests.delete(id);
  }

  private assemble(id: string): void {
    const items = this.itemsOf(id);
    const head = items.get('head') as v.InferOutput<typeof HEAD> | undefined;
    if (!head) return void this.contests.delete(id);
    const bouts = recordsInOrder(head, (index) => items.get(String(index)) as RoundRecord | undefined);
    const crash = items.get('crash') as Crash | undefined;
    this.contests.set(id, { ...head, id, bouts, crash, isHidden: items.get('hidden') === true });
  }
}

import { mkdirSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { boutsSheet, standingsSheet, type Bout, type Results } from '../index.js';
import { fileStem } from '@tetris-elements/store/files';
import { spreadsheet } from '@tetris-elements/store/spreadsheet';
import type { Translator } from '@tetris-elements/i18n';
import type { LeftOut } from './class-bots.js';
import { UsageError } from './usage-error.js';
import { notices, refusals } from './words.js';

export const LEFT_OUT_SHEET = 'left-out.csv';

/** Where a contest's files go. It is made first, so that no contest is played for nothing. */
export class ResultFolder {
  readonly path: string;

  private count = 0;

  constructor(
    wanted: string | undefined,
    private readonly names: readonly string[],
    private readonly t: Translator,
  ) {
    this.path = wanted ?? unusedName();
    this.attempt(() => mkdirSync(join(this.path, 'replays'), { recursive: true }));
  }

  /** The number keeps apart names that differ only in what a file's name cannot hold. */
  addReplay({ round, performances, replay }: Bout): void {
    const players = performances.map(({ entrant }) => fileStem(this.names[entrant]!, 30)).join('-vs-');
    const name = `${String(++this.count).padStart(3, '0')}-${players}-${round}.json`;
    if (replay)
      this.attempt(() => writeFileSync(join(this.path, 'replays', name), `${JSON.stringify(replay)}\n`));
  }

  async addSheets(results: Results, leftOut: readonly LeftOut[]): Promise<void> {
    const { file, reason } = notices(this.t);
    const sheets = {
      'table.csv': standingsSheet(results, this.t),
      'rounds.csv': boutsSheet(results, this.t),
      [LEFT_OUT_SHEET]: spreadsheet([[file, reason], ...leftOut.map(({ path, reason }) => [path, reason])]),
    };
    for (const [name, sheet] of Object.entries(sheets)) {
      const bytes = new Uint8Array(await sheet.arrayBuffer());
      this.attempt(() => writeFileSync(join(this.path, name), bytes));
    }
  }

  private attempt(write: () => unknown): void {
    try {
      write();
    } catch (error) {
      throw new UsageError(refusals(this.t).unwritable((error as Error).message));
    }
  }
}

/** An earlier contest is never written over unless the user names its folder. */
function unusedName(): string {
  let number = 1;
  while (existsSync(`arena-${number}`)) number++;
  return `arena-${number}`;
}

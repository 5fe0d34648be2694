import { mkdirSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileStem } from '@tetris-elements/store/files';
import { spreadsheet } from '@tetris-elements/store/spreadsheet';
import type { Translator } from '@tetris-elements/i18n';
import {
  CONTEST_FILE_NAME,
  roundsSheet,
  standingsSheet,
  writeContestFile,
  type Contest,
  type RoundRecord,
  type Results,
} from '../index.js';
import type { LeftOut } from './class-bots.js';
import { UsageError } from './usage-error.js';
import { outputTexts, usageErrorTexts } from './messages.js';

export const LEFT_OUT_SHEET = 'left-out.csv';

/** Where a contest's files go. It is made first, so that no contest is played for nothing. */
export class ResultFolder {
  readonly path: string;

  private readonly replayFiles: (string | null)[] = [];

  constructor(
    wanted: string | undefined,
    private readonly names: readonly string[],
    private readonly t: Translator,
  ) {
    this.path = wanted ?? unusedFolderName();
    this.write(() => mkdirSync(join(this.path, 'replays'), { recursive: true }));
  }

  /** The number keeps apart names that differ only in what a file's name cannot hold. */
  addReplay({ round, stage, level, performances, replay }: RoundRecord): void {
    const bots = performances.map(({ entrant }) => fileStem(this.names[entrant]!, 30));
    const players = (level ? [...bots, `level-${level}`] : bots).join('-vs-');
    const number = String(this.replayFiles.length + 1).padStart(3, '0');
    const name = `${[number, stage, players, round].filter(Boolean).join('-')}.json`;
    this.replayFiles.push(replay && name);
    if (replay)
      this.write(() => writeFileSync(join(this.path, 'replays', name), `${JSON.stringify(replay)}\n`));
  }

  async addResults(contest: Contest, results: Results, leftOut: readonly LeftOut[]): Promise<void> {
    const { file, reason } = outputTexts(this.t);
    const sheets = {
      'table.csv': standingsSheet(results, this.t),
      'rounds.csv': roundsSheet(results, this.t),
      [LEFT_OUT_SHEET]: spreadsheet([[file, reason], ...leftOut.map(({ path, reason }) => [path, reason])]),
    };
    for (const [name, sheet] of Object.entries(sheets)) {
      const bytes = new Uint8Array(await sheet.arrayBuffer());
      this.write(() => writeFileSync(join(this.path, name), bytes));
    }
    const json = writeContestFile({ contest, results, replayFiles: this.replayFiles });
    this.write(() => writeFileSync(join(this.path, CONTEST_FILE_NAME), `${JSON.stringify(json)}\n`));
  }

  /** Turns an error of the file system into a message for the user. */
  private write(operation: () => unknown): void {
    try {
      operation();
    } catch (error) {
      throw new UsageError(usageErrorTexts(this.t).unwritable((error as Error).message));
    }
  }
}

/** An earlier contest is never written over unless the user names its folder. */
function unusedFolderName(): string {
  let number = 1;
  while (existsSync(`arena-${number}`)) number++;
  return `arena-${number}`;
}

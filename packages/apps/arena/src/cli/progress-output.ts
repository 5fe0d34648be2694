import type { Translator } from '@tetris-elements/i18n';
import {
  coverageText,
  faultText,
  progressText,
  roundText,
  scheduleLength,
  tableOf,
  TimeEstimate,
  type Results,
  type RoundRecord,
} from '../index.js';
import { log } from './log.js';
import { tableLines } from './table.js';

/** The milliseconds between two updates of the standings. */
const INTERVAL = 500;
/** Between these two, a terminal cuts a long line off. So each line takes one row, and can be erased. */
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';

const terminal = process.stderr;

/** Shows a running contest on the error output: on a terminal the standings and the time left, else a line for each round. */
export class ProgressOutput {
  private readonly isLive: boolean;
  private readonly estimate: TimeEstimate;
  private readonly timer?: NodeJS.Timeout;
  private readonly shownOutputs = new Set<string>();
  private drawnRows = 0;

  /** @param results Its records grow as the contest goes on. */
  constructor(
    private readonly results: Results,
    verbose: boolean,
    private readonly t: Translator,
  ) {
    this.isLive = terminal.isTTY && !verbose && process.env['TERM'] !== 'dumb';
    this.estimate = new TimeEstimate(results);
    if (!this.isLive) return;
    this.timer = setInterval(() => this.draw(), INTERVAL);
    this.draw();
  }

  /** Call it with each new record. Errors are logged above the standings, where they stay. */
  add(record: RoundRecord): void {
    const { results, t } = this;
    const { names, records } = results;
    const first = record.performances[0]!;
    if (!this.isLive) {
      const count = `${records.length}/${scheduleLength(results, names.length)}`;
      log(`[${count}] ${names[first.entrant]} – ${roundText(record, first, names, t)}`);
    }
    for (const { entrant, fault, output } of record.performances) {
      if (!fault) continue;
      terminal.write(this.eraseCode());
      log(`! ${names[entrant]} – ${faultText(fault, t)}`);
      // A bot that fails alike in each round has its output shown once.
      if (output && !this.shownOutputs.has(`${entrant} ${output}`))
        terminal.write(`${output.replace(/^/gm, '  | ')}\n`);
      this.shownOutputs.add(`${entrant} ${output}`);
    }
    if (this.isLive && !this.drawnRows) this.draw();
  }

  /** Takes the standings away, since the whole table follows. */
  close(): void {
    clearInterval(this.timer);
    terminal.write(this.eraseCode());
  }

  private draw(): void {
    const { results, t } = this;
    const table = tableOf(results);
    const standings = table.completeRounds
      ? ['', coverageText(results, table, t), ...tableLines(results, table, t)]
      : [];
    const progress = ['', progressText(results, this.estimate.millisecondsLeft(results), t)];
    // What has scrolled out of the window cannot be erased. The cursor takes a row too.
    const room = Math.max(0, terminal.rows - progress.length - 1);
    const lines = [...standings.slice(0, room), ...progress];
    terminal.write(`${this.eraseCode()}${WRAP_OFF}${lines.join('\n')}\n${WRAP_ON}`);
    this.drawnRows = lines.length;
  }

  /** Gives the code that goes up to the first row of the standings and clears from there. They then count as erased. */
  private eraseCode(): string {
    const code = this.drawnRows ? `\r\x1b[${this.drawnRows}A\x1b[J` : '';
    this.drawnRows = 0;
    return code;
  }
}

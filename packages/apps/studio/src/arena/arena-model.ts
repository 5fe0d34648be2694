import { formatFor, TimeEstimate, type Contest, type Results } from '@tetris-elements/arena';
import type { Translator } from '@tetris-elements/i18n';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { libraryIn, type BotKit } from '../library.js';
import { Observable } from '../observable.js';
import { ClassStore, parsed, type Changes } from '../storage/index.js';
import type { ArenaFile } from './arena-file.js';
import { BotList, type ListedBot } from './bot-list.js';
import { contestOf, DEFAULT_VALUES, formValuesOf, isValidForm, type FormValues } from './contest-form.js';
import { remainingRounds, resultsOf } from './contest-run.js';
import { ContestStore, type StoredContest } from './contest-store.js';
import { loneBotOf, takeCrashNote, type CrashNote } from './crash-note.js';
import { FORM, recordOf } from './records.js';

/** The level of the built-in bot that a bot meets when it is tested in `versus`. */
export const TEST_OPPONENT = 4;

/** A contest, or a single bot that is tested with “Try it” or in the lab. */
interface Run {
  readonly kind: 'contest' | 'test';
  /** Of the contest, or of the tested bot. */
  readonly id: string;
  readonly controller: AbortController;
}

/** All that the arena's elements show and change: the bots, the contests, the form, and what is running. */
export class ArenaModel extends Observable {
  readonly store = new ClassStore('arena', (changes) => this.receive(changes));
  readonly botList = new BotList(this.store, () => this.notify());
  readonly contests = new ContestStore(this.store);
  form = DEFAULT_VALUES;
  /** There is one at a time, as other bots could take its time or crash its sandboxes. */
  run?: Run | undefined;
  /** What was running when the tab crashed, before the page was loaded again. */
  crashNote?: CrashNote | undefined;

  /** Of the running contest. */
  timeEstimate?: TimeEstimate | undefined;

  private loadedKit?: BotKit | undefined;

  get kit(): BotKit {
    return (this.loadedKit ??= libraryIn(document)?.bots ?? { examples: {}, starters: {} });
  }

  /** The settings of the next contest. */
  get settings(): Contest {
    return contestOf(this.form);
  }

  get runningContest(): StoredContest | undefined {
    return this.run && this.contests.get(this.run.id);
  }

  /** Resolves when all changes so far are stored. Before any change, that is when the stored data has been read. */
  get settled(): Promise<unknown> {
    return Promise.all([this.store.settled, this.botList.written.settled]);
  }

  /** Reads the stored data and watches it. When the signal aborts, that ends, and so do the bots. */
  connect(signal: AbortSignal): void {
    this.store.connect(signal);
    this.botList.written.connect(signal);
    signal.addEventListener('abort', () => this.stop());
  }

  async checkForCrash(): Promise<void> {
    const [note] = await Promise.all([takeCrashNote(), this.settled]);
    if (!note) return;
    const bot = loneBotOf(note);
    this.crashNote = note;
    if (bot) this.contests.setCrash(note.subject, { bout: bot.bout, entrant: bot.entrant });
    this.botList.select({ id: note.subject });
  }

  changeForm(changes: Partial<FormValues>): void {
    this.form = { ...this.form, ...changes };
    const { wantedFormat, hidesResult } = this.form;
    if (isValidForm(this.form)) void this.store.put('form', { ...this.settings, wantedFormat, hidesResult });
    this.notify();
  }

  startContest(): Promise<void> {
    const entrants = this.botList.bots.map(recordOf);
    const { discipline, wantedFormat, hidesResult: isHidden } = this.form;
    const settings = { ...this.settings, format: formatFor(discipline, entrants.length, wantedFormat) };
    return this.continueContest(this.contests.add({ settings, entrants, bouts: [], isHidden }));
  }

  setHidden(id: string, isHidden: boolean): void {
    this.contests.setHidden(id, isHidden);
    this.notify();
  }

  /** Plays the rounds that the contest lacks, with the bots and the settings that it began with. */
  async continueContest({ id }: StoredContest): Promise<void> {
    const contest = this.contests.get(id);
    if (!contest) return;
    const suspects = this.crashNote?.subject === id ? this.crashNote : undefined;
    if (suspects) this.crashNote = undefined;
    this.changeForm(formValuesOf(contest.settings));
    this.timeEstimate = new TimeEstimate(resultsOf(contest));
    await this.runAlone('contest', id, async (signal) => {
      let index = contest.bouts.length;
      // A bot that searches during its head start is as strong as its share of the CPU.
      const lanes = contest.settings.think ? 1 : navigator.hardwareConcurrency;
      for await (const record of remainingRounds(contest, signal, { lanes, suspects })) {
        this.contests.addRecord(id, index++, record);
        this.notifySoon(contest.entrants.length + index);
      }
    });
  }

  /** Plays the bot's first round of a contest with the form's settings. Gives undefined if it is stopped. */
  testBot(bot: ListedBot, t: Translator): Promise<Results | undefined> {
    const settings = { ...this.settings, rounds: 1 };
    const opponent = { name: opponentName(TEST_OPPONENT, t), source: '', level: TEST_OPPONENT };
    const entrants = settings.discipline === 'versus' ? [bot, opponent] : [bot];
    const contest = { id: bot.id, settings, entrants, bouts: [] };
    return this.runAlone('test', bot.id, async (signal) => {
      for await (const record of remainingRounds(contest, signal))
        return resultsOf({ ...contest, bouts: [record] });
      return undefined;
    });
  }

  stop(): void {
    this.run?.controller.abort();
    this.run = undefined;
    // A note with several bots is still needed to continue its contest.
    if (this.crashNote && loneBotOf(this.crashNote)) this.crashNote = undefined;
    this.notify();
  }

  /** The file's bots join those that are here. Its contests replace those of their disciplines. */
  addFile({ bots, leftOut, contests }: ArenaFile): void {
    this.botList.addSaved(bots, leftOut);
    if (contests.length) this.stop();
    for (const contest of contests) this.changeForm(formValuesOf(this.contests.add(contest).settings));
  }

  /** Bots that were written here stay. */
  clearClassData(): void {
    this.stop();
    void this.store.clear();
    this.contests.clear();
    this.botList.clear();
  }

  /** Stops what is running, and plays when all is stored. The signal also aborts when `play` has ended. */
  async runAlone<Value>(
    kind: Run['kind'],
    id: string,
    play: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    this.stop();
    const run = (this.run = { kind, id, controller: new AbortController() });
    try {
      // The first bot may crash the tab, so all changes are stored before it starts.
      await this.settled;
      return await play(run.controller.signal);
    } finally {
      if (this.run === run) this.stop();
    }
  }

  private receive(changes: Changes): void {
    this.contests.receive(changes);
    const form = parsed(FORM, changes.get('form'));
    if (form && !this.runningContest) this.form = { ...form, ...formValuesOf(form) };
    // Another tab has deleted or replaced the contest.
    if (this.run?.kind === 'contest' && !this.runningContest) this.stop();
    this.botList.receive(changes);
  }
}

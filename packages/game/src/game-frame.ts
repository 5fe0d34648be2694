import {
  MODE_NAMES,
  roundFrom,
  RULES_NAMES,
  seedOf,
  TOP_SPEED_LEVEL,
  trimmed,
  type ModeName,
  type Round,
  type RulesName,
} from '@tetris-elements/engine';
import { KEYBOARD_MODES, type GameState, type KeyboardMode, type Settings } from '@tetris-elements/protocol';
import { frozenLike } from '@tetris-elements/protocol/snapshot';
import { anyText, attribute, keyword, wholeNumber } from '@tetris-elements/ui/attributes';
import { Frame } from '@tetris-elements/ui/frame';
import { boardRows, pieceLetters } from './round-attributes.js';
import { FIXABLE, repeatOf, SETTING_CHECKS, settingsInForce } from './settings.js';

const PUZZLE_LIMIT = 9999;

type Choices = Pick<GameState, 'settings' | 'fixed'>;

/**
 * What the page and the player have chosen, and the round that follows from it.
 *
 * @attr {'bib' | 'modern'} rules - The rule set.
 * @attr {'marathon' | 'sprint' | 'ultra' | 'relaxed'} mode - What ends the round.
 * @attr {number} start-level - The speed to begin with, 1 to 20.
 * @attr {string} seed - Any text; it gives the same pieces on every computer.
 * @attr {string} queue - Piece letters that are dealt before the bag, as `IOT` or `I, O, T`; at most 1,000.
 * @attr {string} start-board - The bottom rows of a start position, top first, split by white space or `/`.
 * @attr {number} goal-lines - Makes a puzzle that is won at this many lines, 1 to 9,999.
 * @attr {number} piece-limit - Makes a puzzle that is lost when this many pieces have locked, 1 to 9,999.
 * @attr {'focus' | 'page' | 'off'} keyboard - When keys reach the game.
 */
export abstract class GameFrame extends Frame<Settings> {
  @attribute(keyword(RULES_NAMES)) rules!: RulesName;
  @attribute(keyword(MODE_NAMES)) mode!: ModeName;
  @attribute(wholeNumber(1, TOP_SPEED_LEVEL, 1)) startLevel!: number;
  @attribute(anyText(null)) seed!: string | null;
  @attribute(pieceLetters) queue!: string | null;
  @attribute(boardRows) startBoard!: string | null;
  @attribute(wholeNumber(1, PUZZLE_LIMIT, null)) goalLines!: number | null;
  @attribute(wholeNumber(1, PUZZLE_LIMIT, null)) pieceLimit!: number | null;
  @attribute(keyword(KEYBOARD_MODES)) keyboard!: KeyboardMode;

  // Every key press asks for the choices, and they rarely change.
  private choices?: Choices;
  private choicesAreFor: RulesName | undefined | 'nothing' = 'nothing';

  constructor() {
    super('tetris', SETTING_CHECKS);
  }

  protected override refresh(): void {
    super.refresh();
    this.choicesAreFor = 'nothing';
  }

  /** @param roundRules The rules of the round on show, if any. */
  protected choicesUnder(roundRules?: RulesName): Choices {
    if (roundRules !== this.choicesAreFor) {
      const fixed = FIXABLE.filter((name) => this.given[name] !== undefined);
      const values = Object.fromEntries(fixed.map((name) => [name, this[name]]));
      const settings = settingsInForce(values, this.chosen, this.context, roundRules);
      this.choices = frozenLike(this.choices, { settings, fixed });
      this.choicesAreFor = roundRules;
    }
    return this.choices!;
  }

  protected newRound(): Round {
    const { settings } = this.choicesUnder();
    const { seed, queue, startBoard, goalLines, pieceLimit } = this;
    return roundFrom({
      rules: settings.rules,
      mode: settings.mode,
      startLevel: settings.startLevel,
      seed: seed ? seedOf(seed) : crypto.getRandomValues(new Uint32Array(1))[0]!,
      queue: queue ?? '',
      startBoard: trimmed(startBoard?.split('/') ?? []),
      goalLines,
      pieceLimit,
      repeat: repeatOf(settings),
      ranked: (seed ?? queue ?? startBoard ?? goalLines ?? pieceLimit) === null,
    });
  }
}

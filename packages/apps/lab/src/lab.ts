import type { GoalFeat, ModeName, RulesName } from '@tetris-elements/engine';
import { roundAttribute } from '@tetris-elements/protocol/round-attributes';
import { attribute, COMMON_CHECKS, ContextProviderElement } from '@tetris-elements/ui/element';
import type { CommonSettings } from '@tetris-elements/ui/page';
import { examplesReader, functionReader, starterReader } from './attributes.js';
import type { Example } from './run/index.js';

/**
 * An editor that runs a pupil's function or bot in a sandbox, and shows what it did. It stores nothing.
 *
 * @tag tetris-lab
 * @attr {string} function - The name of the function to write. Without it, the code is a bot.
 * @attr {string} examples - A JSON array of 1 to 200 calls of that function, each as `{"args": [1], "returns": 10}`.
 * @attr {string} starter - The code to begin with, and to which Reset returns; at most 100,000 characters.
 * @attr {'bib' | 'modern'} rules - The rule set of a bot's round.
 * @attr {'marathon' | 'sprint' | 'ultra' | 'relaxed' | 'dig' | 'versus'} mode - What ends the round.
 * @attr {number} start-level - The speed to begin with, 1 to 20.
 * @attr {number} opponent - The level of the built-in bot in `versus`, 1 to 10.
 * @attr {string} bag - The pieces of one bag, as on a game.
 * @attr {string} line-points - The points for one to four rows, as on a game.
 * @attr {string} fall-times - The milliseconds a row for each level, as on a game.
 * @attr {string} seed - Any text; it chooses the pieces. Without it, too, every run gets the same ones.
 * @attr {string} queue - Piece letters that are dealt before the bag.
 * @attr {string} start-board - The bottom rows of a start position, top first, split by white space or `/`.
 * @attr {number} goal-lines - The bot wins at this many lines, 1 to 9,999.
 * @attr {'four' | 't-spin' | 'perfect-clear'} goal-feat - The bot wins by this feat, and by `goal-lines` if it has those too.
 * @attr {number} piece-limit - The round ends when this many pieces have locked, 1 to 9,999.
 * @fires {CustomEvent<{code: string}>} tetris-code - The pupil has changed the code.
 * @fires {CustomEvent<LabResult>} tetris-run - A run has come to its end.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - An attribute made no sense.
 */
export class TetrisLab extends ContextProviderElement<CommonSettings> {
  @attribute(functionReader) function!: string | null;
  @attribute(examplesReader) examples!: readonly Example[] | null;
  @attribute(starterReader) starter!: string | null;
  @roundAttribute rules!: RulesName;
  @roundAttribute mode!: ModeName;
  @roundAttribute startLevel!: number;
  @roundAttribute opponent!: number;
  @roundAttribute bag!: string | null;
  @roundAttribute linePoints!: readonly number[] | null;
  @roundAttribute fallTimes!: readonly number[] | null;
  @roundAttribute seed!: string | null;
  @roundAttribute queue!: string | null;
  @roundAttribute startBoard!: string | null;
  @roundAttribute goalLines!: number | null;
  @roundAttribute goalFeat!: GoalFeat | null;
  @roundAttribute pieceLimit!: number | null;

  constructor() {
    super('tetris', COMMON_CHECKS);
  }

  protected dispatchError(code: string, message: string): void {
    emit(this, 'tetris-error', { code, message });
  }
}

/** Not a method: there the reference's analyzer would list an event named `type`. */
function emit(target: EventTarget, type: string, detail: object): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

import type {
  Action,
  Cell,
  GoalFeat,
  ModeName,
  Orientation,
  Outcome,
  PieceType,
  RulesName,
  Stats,
  Variant,
} from '@tetris-elements/engine';
import type { PageSetup } from './page-setup.js';
import type { Settings } from './settings.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over' | 'closed';

export const KEYBOARD_MODES = ['focus', 'page', 'off'] as const;
export type KeyboardMode = (typeof KEYBOARD_MODES)[number];

/** A countdown has three beats of this many milliseconds, and the state changes on each. */
export const COUNTDOWN_BEAT = 600;

export interface PieceState {
  readonly type: PieceType;
  /** Quarter turns to the right since it entered. */
  readonly orientation: Orientation;
  /** `[x, y]` from the top left, y down. y is negative above the field. */
  readonly cells: readonly Cell[];
}

/** Where a piece should go. */
export interface Hint {
  readonly type: PieceType;
  readonly cells: readonly Cell[];
  /** Whether the player has to hold first, to get that piece. */
  readonly hold: boolean;
  /** The taps that lead there, from where the piece was when the hint was asked for. */
  readonly actions: readonly Action[];
}

/** The result of the search for a hint. `unknown` means that it was given up, `advised` that there is no goal to win. */
type Outlook = 'searching' | 'winnable' | 'lost' | 'unknown' | 'advised';

/** The other side of a match. */
export interface OpponentState {
  /** The level of the built-in bot, or null for any other bot. */
  readonly level: number | null;
  readonly board: readonly string[];
  readonly piece: PieceState | null;
  readonly incoming: number;
}

/** The settings that decide which kind of round is played. */
export type RoundChoices = Pick<Settings, 'rules' | 'mode' | 'startLevel' | 'opponent'>;

/** What an app can leave out. */
export type Feature = 'save' | 'quit' | 'settings' | 'scores' | 'sound';

/** What the attributes `modes` and `without` of an app leave to the player. */
export interface Offer {
  readonly modes: readonly ModeName[];
  /** It applies unless the player has chosen another of the `modes`. */
  readonly defaultMode: ModeName;
  readonly without: readonly Feature[];
}

/** A frozen, plain snapshot. Unchanged parts keep their identity from one snapshot to the next. */
export interface GameState {
  readonly status: Status;
  readonly rules: RulesName;
  readonly mode: ModeName;
  /** How the round's rules differ from the rule set. A loaded round has its own variant. */
  readonly variant: Variant | null;
  /** The challenge's name, such as `KW 3`; `2026-12-31` for `daily`, `2026-W53` for `weekly`. A round keeps its own. */
  readonly challenge: string | null;
  readonly level: number;
  readonly score: number;
  readonly lines: number;
  /** Milliseconds played when the snapshot was made. */
  readonly elapsed: number;
  /** How fast `elapsed` runs while playing: 1, except in a replay, and 0 during a countdown. */
  readonly speed: number;
  /** The milliseconds left of a countdown, else 0. */
  readonly countdown: number;
  /** How many rounds this game has begun. It shows a restart, which leaves `status` as it is. */
  readonly roundNumber: number;
  /** How many pieces have locked. */
  readonly pieces: number;
  /** The figures as of the last lock, or of the end. */
  readonly stats: Stats;

  /** 20 strings of 10 characters, top row first; locked blocks only. Empty while paused. */
  readonly board: readonly string[];
  readonly piece: PieceState | null;
  readonly ghost: PieceState | null;
  readonly next: readonly PieceType[];
  readonly hold: PieceType | null;
  /** Whether hold has been used since the last lock. */
  readonly holdUsed: boolean;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last clear was four rows or a T-spin. */
  readonly backToBack: boolean;
  /** The rows of garbage that wait to rise in a match. */
  readonly incoming: number;
  readonly opponent: OpponentState | null;

  /** The lines that win the round, if it has such a goal and its feat doesn't clear as many. */
  readonly goalLines: number | null;
  /** The feat that a puzzle asks for, and whether it has been achieved. */
  readonly goalFeat: GoalFeat | null;
  readonly featDone: boolean;
  /** How many more pieces a puzzle allows. */
  readonly piecesLeft: number | null;
  /** The rows of garbage that are still to be cleared, in a mode that has them. */
  readonly garbageLeft: number | null;
  /** How many locks can be taken back. Null where there is no undo. */
  readonly undoable: number | null;
  /** Whether the round gives hints. */
  readonly hintable: boolean;
  /** Both are null until a hint is asked for, and again once the piece has locked. */
  readonly hint: Hint | null;
  readonly outlook: Outlook | null;
  /** Whether the player has had help in this round. */
  readonly assisted: boolean;
  /** Whether a restart has paused a long round, and waits for a second one. */
  readonly restartAsked: boolean;
  /** How the round ended, once it is over. */
  readonly outcome: Outcome | null;
  /** Whether `start` will continue a loaded round. */
  readonly loaded: boolean;
  /** The choices of a loaded round, which a command with `again` repeats. It is set from its start until `ready` or `closed`. */
  readonly again: RoundChoices | null;
  /** Whether a save is under way. */
  readonly saving: boolean;

  readonly keyboard: KeyboardMode;
  readonly settings: Settings;
  /** The names of the settings that the page has fixed. */
  readonly fixed: readonly (keyof Settings)[];
  /** The setup that the page has set, if that has a seed or a puzzle. Such rounds are not ranked. */
  readonly task: PageSetup | null;
  /** It is null except in an app with `modes` or `without`. */
  readonly offer: Offer | null;
}

/** Whether a round has started and not ended. */
export function isRunning({ status }: Pick<GameState, 'status'>): boolean {
  return status === 'playing' || status === 'paused';
}

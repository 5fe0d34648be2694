import { focusedElement, focusIsFree, lineage, standardGamepads, windowOf } from '@tetris-elements/ui/page';
import {
  isRunning,
  playerRestart,
  playerStart,
  type Action,
  type ButtonAction,
  type Coordinator,
} from '@tetris-elements/protocol';
import { isCoordinator } from '@tetris-elements/protocol/coordinating';
import { inputsOf, type PadInput } from './gamepad-mapping.js';
import type { Hands } from './hands.js';

/** Milliseconds between looks at the gamepads. Outside play, nothing is urgent. */
const PLAYING_INTERVAL = 16;
const RESTING_INTERVAL = 50;

const CLAIMS = { none: 0, takesPageKeys: 1, isPaused: 2, isPlaying: 3, hasFocus: 4 };

/** Those whose games are on the page. */
const contenders = new Set<Gamepads>();
/** As of the last election. Without a gamepad, a move should not cost a look for one. */
let anyGamepad = false;

/** Turns gamepads into commands. They have no events, so they are polled, but only for the one active game. */
export class Gamepads {
  private down: ReadonlyMap<string, PadInput> = new Map();
  private timer: number | undefined;

  constructor(private readonly player: Hands) {}

  private get game(): Coordinator {
    return this.player.game;
  }

  /** Stands for election until the signal aborts. */
  compete(signal: AbortSignal): void {
    const { game } = this;
    const elect = (): void => Gamepads.elect();
    for (const type of ['gamepadconnected', 'gamepaddisconnected', 'focus', 'blur', 'focusin', 'focusout']) {
      windowOf(game).addEventListener(type, elect, { signal });
    }
    // Focus that moves within a shadow root is not reported outside it.
    game.addEventListener('focusin', elect, { signal });
    game.ownerDocument.addEventListener('visibilitychange', elect, { signal });
    game.addEventListener('tetris-state', () => anyGamepad && this.timer === undefined && elect(), {
      signal,
    });
    signal.addEventListener('abort', () => {
      contenders.delete(this);
      this.stop();
      elect();
    });
    contenders.add(this);
    elect();
  }

  /** Lets the game with the best claim poll, and no other. */
  private static elect(): void {
    anyGamepad = standardGamepads().length > 0;
    const active = anyGamepad ? Gamepads.active() : undefined;
    for (const contender of contenders) if (contender !== active) contender.stop();
    active?.start();
  }

  private static active(): Gamepads | undefined {
    const claimants = [...contenders].filter(({ claim }) => claim > CLAIMS.none);
    return claimants.sort((one, other) => other.claim - one.claim)[0];
  }

  private get claim(): number {
    const { state, ownerDocument } = this.game;
    if (state.status === 'closed' || ownerDocument.hidden || !ownerDocument.hasFocus()) return CLAIMS.none;
    if (this.player.hasFocus) return CLAIMS.hasFocus;
    if (state.keyboard === 'off') return CLAIMS.none;
    if (state.status === 'playing') return CLAIMS.isPlaying;
    if (isRunning(state) && focusIsFree(this.game)) return CLAIMS.isPaused;
    return state.keyboard === 'page' ? CLAIMS.takesPageKeys : CLAIMS.none;
  }

  private start(): void {
    if (this.timer !== undefined) return;
    // What is down already was not meant for this game.
    this.down = inputsOf(standardGamepads(), this.game.state.settings.buttons, this.down);
    this.wait();
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.take(new Map());
  }

  private wait(): void {
    const playing = this.game.state.status === 'playing';
    this.timer = setTimeout(() => this.poll(), playing ? PLAYING_INTERVAL : RESTING_INTERVAL);
  }

  private poll(): void {
    const pads = standardGamepads();
    if (!pads.length || Gamepads.active() !== this) return Gamepads.elect();
    this.wait();
    this.take(inputsOf(pads, this.game.state.settings.buttons, this.down));
  }

  private take(down: ReadonlyMap<string, PadInput>): void {
    const { game, down: before } = this;
    this.down = down;
    for (const [source, { action }] of before) {
      if (!down.has(source) && movesPiece(action)) game.send({ type: 'release', action, source });
    }
    for (const [source, { action, slipped }] of down) {
      if (before.has(source) || slipped || !this.player.seesGame) continue;
      if (game.state.status === 'playing' || !isBusy(game)) this.press(action, source);
    }
  }

  private press(action: ButtonAction, source: string): void {
    const { game, player } = this;
    const { state } = game;
    // Also during a pause: the game counts a direction that is still held when play goes on.
    if (movesPiece(action)) player.send({ type: 'press', action, source });
    else if (action === 'undo' || action === 'hint') player.send({ type: action });
    else if (action === 'restart') player.send(playerRestart(state));
    else if (state.status === 'playing') game.send({ type: 'pause' });
    else player.send(state.status === 'paused' ? { type: 'resume' } : playerStart(state));
  }
}

function movesPiece(action: ButtonAction): action is Action {
  return action !== 'pause' && action !== 'restart' && action !== 'undo' && action !== 'hint';
}

/** Whether the player is typing, watching a replay, or in a dialog other than the round's result. */
function isBusy(game: Coordinator): boolean {
  const around = lineage(game);
  const selector = `:read-write, tetris-dialog${game.state.status === 'over' ? '' : ', dialog'}`;
  return lineage(focusedElement(game) ?? game).some(
    (element) => !around.includes(element) && (element.matches(selector) || isCoordinator(element)),
  );
}

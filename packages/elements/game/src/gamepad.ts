import { focusedElement, nothingHasFocus, standardGamepads, windowOf } from '@tetris-elements/ui/page';
import { isRunning, type Coordinator } from '@tetris-elements/protocol';
import { isCoordinator } from '@tetris-elements/protocol/coordinating';
import { commandFor, movesPiece } from './action-command.js';
import { shownWithin } from './event-origin.js';
import { inputsOf, type PadInput } from './gamepad-mapping.js';
import type { InputTarget } from './input-target.js';

/** Milliseconds between two polls, during play and outside it. */
const PLAYING_INTERVAL = 16;
const IDLE_INTERVAL = 50;

/** Of the games on a page, the one with the highest priority gets the gamepads. */
const PRIORITIES = { none: 0, takesPageKeys: 1, isPaused: 2, isPlaying: 3, hasFocus: 4 };

/** The instances of all games that are on a page. */
const connected = new Set<Gamepads>();
/** Whether `updateActive` last found a gamepad. Without one, a move need not call it. */
let anyGamepad = false;

/** Turns gamepads into commands. They have no events, so they are polled, but only for the one active game. */
export class Gamepads {
  private down: ReadonlyMap<string, PadInput> = new Map();
  private timer: number | undefined;

  constructor(private readonly target: InputTarget) {}

  /** Lets this game become the active one, until the signal aborts. */
  connect(signal: AbortSignal): void {
    const { game } = this.target;
    const update = (): void => Gamepads.updateActive();
    for (const type of ['gamepadconnected', 'gamepaddisconnected', 'focus', 'blur', 'focusin', 'focusout']) {
      windowOf(game).addEventListener(type, update, { signal });
    }
    // Focus that moves within a shadow root is not reported outside it.
    game.addEventListener('focusin', update, { signal });
    game.ownerDocument.addEventListener('visibilitychange', update, { signal });
    game.addEventListener('tetris-state', () => anyGamepad && this.timer === undefined && update(), {
      signal,
    });
    signal.addEventListener('abort', () => {
      connected.delete(this);
      this.stop();
      update();
    });
    connected.add(this);
    update();
  }

  /** Lets the game with the highest priority poll, and stops all others. */
  private static updateActive(): void {
    anyGamepad = standardGamepads().length > 0;
    const active = anyGamepad ? Gamepads.active() : undefined;
    for (const other of connected) if (other !== active) other.stop();
    active?.start();
  }

  private static active(): Gamepads | undefined {
    const candidates = [...connected].filter(({ priority }) => priority > PRIORITIES.none);
    return candidates.sort((one, other) => other.priority - one.priority)[0];
  }

  private get priority(): number {
    const { game } = this.target;
    const { state, ownerDocument } = game;
    if (state.status === 'closed' || ownerDocument.hidden || !ownerDocument.hasFocus())
      return PRIORITIES.none;
    if (this.target.hasFocus) return PRIORITIES.hasFocus;
    if (state.keyboard === 'off') return PRIORITIES.none;
    if (state.status === 'playing') return PRIORITIES.isPlaying;
    if (isRunning(state) && nothingHasFocus(game)) return PRIORITIES.isPaused;
    return state.keyboard === 'page' ? PRIORITIES.takesPageKeys : PRIORITIES.none;
  }

  private start(): void {
    if (this.timer !== undefined) return;
    // A button that is down already was not meant for this game.
    this.down = inputsOf(standardGamepads(), this.target.game.state.settings.buttons, this.down);
    this.schedulePoll();
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sendChanges(new Map());
  }

  private schedulePoll(): void {
    const playing = this.target.game.state.status === 'playing';
    this.timer = setTimeout(() => this.poll(), playing ? PLAYING_INTERVAL : IDLE_INTERVAL);
  }

  private poll(): void {
    const pads = standardGamepads();
    if (!pads.length || Gamepads.active() !== this) return Gamepads.updateActive();
    this.schedulePoll();
    this.sendChanges(inputsOf(pads, this.target.game.state.settings.buttons, this.down));
  }

  private sendChanges(down: ReadonlyMap<string, PadInput>): void {
    const { game } = this.target;
    const before = this.down;
    this.down = down;
    for (const [source, { action }] of before) {
      if (!down.has(source) && movesPiece(action)) game.send({ type: 'release', action, source });
    }
    for (const [source, { action, isAccidental }] of down) {
      if (before.has(source) || isAccidental || !this.target.isInView) continue;
      if (action === 'hint' && !game.state.hintable) continue;
      // A move is sent in a pause too, because a direction that is still held counts when play resumes.
      if (game.state.status === 'playing' || !isBusy(game))
        this.target.send(commandFor(action, game.state, source));
    }
  }
}

/** Whether the player is typing, watching a replay, or in a dialog other than the round's result. */
function isBusy(game: Coordinator): boolean {
  const outside = shownWithin(game);
  // The result is a dialog too, but not a modal one.
  const selector = `:read-write, dialog:not(.holds-game)${game.state.status === 'over' ? ':modal' : ''}`;
  return shownWithin(focusedElement(game) ?? game).some(
    (element) => !outside.includes(element) && (element.matches(selector) || isCoordinator(element)),
  );
}

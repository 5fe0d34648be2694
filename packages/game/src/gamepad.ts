import type { ReactiveController, ReactiveElement } from 'lit';
import { isRunning, type Coordinator } from '@tetris-elements/protocol';
import { isCoordinator } from '@tetris-elements/protocol/coordinator';
import { Listeners } from '@tetris-elements/ui/listeners';
import { lineage } from '@tetris-elements/ui/tree';
import { connectedGamepads } from './gamepad-loader.js';
import { inputsOf, type PadInput } from './gamepad-mapping.js';

type Game = Coordinator & ReactiveElement;

interface Focus {
  readonly hasFocus: boolean;
}

/** Milliseconds between looks at the gamepads. Outside play, only Start matters. */
const PLAYING_INTERVAL = 16;
const RESTING_INTERVAL = 50;

const followed = new WeakSet<Game>();
/** Those whose games are on the page. */
const rivals = new Set<Gamepads>();

export function followGamepads(game: Game, focus: Focus): void {
  if (followed.has(game)) return;
  followed.add(game);
  game.addController(new Gamepads(game, focus));
}

/** Turns gamepads into commands. They have no events, so they are polled, but only for the one active game. */
class Gamepads implements ReactiveController {
  private readonly listeners = new Listeners();
  private down: ReadonlyMap<string, PadInput> = new Map();
  private timer: number | undefined;

  constructor(
    private readonly game: Game,
    private readonly focus: Focus,
  ) {}

  hostConnected(): void {
    const { game, listeners } = this;
    rivals.add(this);
    for (const type of ['gamepadconnected', 'gamepaddisconnected', 'focus', 'blur', 'focusin', 'focusout']) {
      listeners.add(window, type, Gamepads.elect);
    }
    // Focus that moves within a shadow root is not reported outside it.
    listeners.add(game, 'focusin', Gamepads.elect);
    listeners.add(document, 'visibilitychange', Gamepads.elect);
    listeners.add(game, 'tetris-state', () => this.timer === undefined && Gamepads.elect());
    Gamepads.elect();
  }

  hostDisconnected(): void {
    rivals.delete(this);
    this.listeners.clear();
    this.stop();
    Gamepads.elect();
  }

  /** Lets the game with the best claim poll, and no other. */
  private static elect(): void {
    const active = standardGamepads().length ? Gamepads.active() : undefined;
    for (const rival of rivals) if (rival !== active) rival.stop();
    active?.start();
  }

  private static active(): Gamepads | undefined {
    if (document.hidden || !document.hasFocus()) return undefined;
    let [active, best]: [Gamepads | undefined, number] = [undefined, 0];
    for (const rival of rivals) {
      const { claim } = rival;
      if (claim > best) [active, best] = [rival, claim];
    }
    return active;
  }

  private get claim(): number {
    const { state } = this.game;
    if (state.status === 'closed') return 0;
    if (this.focus.hasFocus) return 4;
    if (state.keyboard === 'off') return 0;
    if (state.status === 'playing') return 3;
    if (isRunning(state) && document.activeElement === document.body) return 2;
    return state.keyboard === 'page' ? 1 : 0;
  }

  private start(): void {
    if (this.timer !== undefined) return;
    // What is down already was not meant for this game.
    this.down = inputsOf(standardGamepads(), this.down);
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
    this.take(inputsOf(pads, this.down));
  }

  private take(down: ReadonlyMap<string, PadInput>): void {
    const { game, down: before } = this;
    this.down = down;
    for (const [source, { action }] of before) {
      if (!down.has(source) && action !== 'start') game.send({ type: 'release', action, source });
    }
    for (const [source, { action, slipped }] of down) {
      if (before.has(source) || slipped) continue;
      if (action === 'start') this.toggle();
      else game.send({ type: 'press', action, source });
    }
  }

  private toggle(): void {
    const { game } = this;
    const { status } = game.state;
    if (status === 'playing') return game.send({ type: 'pause' });
    if (isBusy(game)) return;
    game.send({ type: status === 'paused' ? 'resume' : 'start' });
    // A browser may not count a gamepad as a user gesture, and then the game takes no focus by itself.
    game.focus();
  }
}

/** The buttons of any other gamepad could be anything. */
function standardGamepads(): Gamepad[] {
  return connectedGamepads().filter(({ connected, mapping }) => connected && mapping === 'standard');
}

/** Whether the player is typing, watching a replay, or in a dialog other than the round's result. */
function isBusy(game: Game): boolean {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const around = lineage(game);
  const selector = game.state.status === 'over' ? ':read-write' : ':read-write, dialog, tetris-dialog';
  return lineage(focused ?? game).some(
    (element) => !around.includes(element) && (element.matches(selector) || isCoordinator(element)),
  );
}

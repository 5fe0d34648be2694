import { isElement } from '@tetris-elements/ui/page';
import {
  actionForKey,
  isRunning,
  playerRestart,
  type Action,
  type Coordinator,
  type GameState,
  type KeyAction,
  type Reading,
} from '@tetris-elements/protocol';
import { isFor } from '@tetris-elements/protocol/coordinating';
import { learnKey } from '@tetris-elements/tetris-ui/names';
import { isComposing, takeKey, WITHOUT_ENTER } from '@tetris-elements/ui/input';
import { RESULT_WAIT } from '@tetris-elements/ui/result';
import { comesFrom, DIALOG, TEXT_ENTRY } from './event-origin.js';
import type { Hands } from './hands.js';
import { isDirection } from './holds.js';

const PRESSABLE = 'button, a[href], summary, [role=button]';

/** Turns keys into commands, and leaves alone every key that the page or the browser has a use for. */
export class Keyboard {
  /** By key code, so that a key is released as what it was pressed as, even if it was rebound meanwhile. */
  private readonly held = new Map<string, Action>();
  /** A player who drops with Enter may press it once more as the round ends. */
  private playedWithEnterAt = -Infinity;

  constructor(
    private readonly player: Hands,
    private readonly proceed: () => void,
  ) {}

  private get game(): Coordinator {
    return this.player.game;
  }

  down(event: KeyboardEvent): void {
    const { game, player } = this;
    const { status, settings } = game.state;
    const { code } = event;
    // While Meta is down, macOS sends no keyup for other keys.
    if (event.metaKey) this.releaseAll();

    if (
      status === 'over' &&
      this.mayTake(event) &&
      [...player.parts].some((part) => part.onKeyAfterRound?.(event))
    )
      return;

    const action = actionForKey(settings.keys, code);
    const acts = action !== undefined && fitsState(action, game.state);
    const proceeds = !acts && event.key === 'Enter' && status !== 'playing' && player.hasKeys;
    if (!(acts || proceeds || isDirection(action)) || !this.mayTake(event)) return;
    // Outside play a direction stays the page's key, but it counts if it is still down when play goes on.
    if (acts || proceeds) {
      event.preventDefault();
      takeKey(event);
    }
    if (event.repeat && (proceeds || this.held.has(code) || !isDirection(action))) return;
    learnKey(event);
    if (!proceeds) {
      if (event.key === 'Enter') this.playedWithEnterAt = performance.now();
      this.perform(action!, code);
    } else if (status !== 'over' || performance.now() - this.playedWithEnterAt >= RESULT_WAIT) {
      this.proceed();
    }
  }

  /** For when keyups will be missed. */
  releaseAll(): void {
    for (const code of this.held.keys()) this.up(code);
  }

  up(code: string): void {
    const action = this.held.get(code);
    this.held.delete(code);
    if (action) this.game.send({ type: 'release', action, source: code });
  }

  private perform(action: KeyAction, code: string): void {
    const { game, player } = this;
    if (action === 'pause') {
      player.send({ type: game.state.status === 'playing' ? 'pause' : 'resume' });
    } else if (action === 'restart') {
      player.send(playerRestart(game.state));
    } else if (action === 'undo' || action === 'hint') {
      player.send({ type: action });
    } else if (action.startsWith('read-')) {
      player.send({ type: 'read', topic: action.slice('read-'.length) as Reading });
    } else {
      // A fresh press of a key that seems held means that its keyup was lost.
      this.up(code);
      this.held.set(code, action as Action);
      player.send({ type: 'press', action: action as Action, source: code });
    }
  }

  private mayTake(event: KeyboardEvent): boolean {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return false;
    if (isComposing(event) || !this.player.seesGame) return false;
    return isFor(this.game, event) && !comesFrom(event, this.ownersOf(event), this.game);
  }

  /** The elements that keep this key for themselves. */
  private ownersOf(event: KeyboardEvent): string {
    const [origin] = event.composedPath();
    const isOwnChoice = isElement(origin) && origin.matches(WITHOUT_ENTER) && this.player.hasFocus;
    if (event.key === 'Enter' && isOwnChoice) return DIALOG;
    return /^(Space|(Numpad)?Enter)$/.test(event.code) ? `${TEXT_ENTRY}, ${PRESSABLE}` : TEXT_ENTRY;
  }
}

function fitsState(action: KeyAction, state: GameState): boolean {
  const { status } = state;
  if (action === 'pause') return isRunning(state);
  if (action === 'restart') return isRunning(state) || status === 'over';
  if (action === 'undo') return state.undoable !== null && (status === 'playing' || status === 'over');
  return status === 'playing' && (action !== 'hint' || state.hintable);
}

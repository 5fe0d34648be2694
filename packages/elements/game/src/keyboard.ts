import { isElement } from '@tetris-elements/ui/page';
import {
  actionForKey,
  isRunning,
  type Action,
  type GameState,
  type KeyAction,
  type PartOptions,
} from '@tetris-elements/protocol';
import { isFor } from '@tetris-elements/protocol/coordinating';
import { learnKey } from '@tetris-elements/tetris-ui/key-layout';
import { isComposing, RESULT_WAIT, consumeKey, WITHOUT_ENTER } from '@tetris-elements/ui/input';
import { commandFor, movesPiece } from './action-command.js';
import { appliesIn } from './command-rules.js';
import { comesFrom, DIALOG, TEXT_ENTRY } from './event-origin.js';
import { isDirection } from './held-inputs.js';
import type { InputTarget } from './input-target.js';

const PRESSABLE = 'button, a[href], summary, [role=button]';

/** Turns keys into commands, and leaves alone every key that the page or the browser has a use for. */
export class Keyboard {
  /** The action of each key that is down. A key releases the action that it pressed, even if it was rebound meanwhile. */
  private readonly held = new Map<string, Action>();
  /** A player who drops with Enter may press it once more as the round ends. */
  private playedWithEnterAt = -Infinity;

  constructor(
    private readonly target: InputTarget,
    private readonly parts: ReadonlySet<PartOptions>,
  ) {}

  handleKeyDown(event: KeyboardEvent): void {
    const { target } = this;
    const { state } = target.game;
    const { code } = event;
    // While Meta is down, macOS sends no keyup for other keys.
    if (event.metaKey) this.releaseAll();
    if (state.status === 'over' && this.mayConsume(event) && this.offerToParts(event)) return;

    const action = actionForKey(state.settings.keys, code);
    const isUsable = action !== undefined && fitsState(action, state);
    const isEnter = !isUsable && event.key === 'Enter' && state.status !== 'playing' && target.hasKeys;
    if (!(isUsable || isEnter || isDirection(action)) || !this.mayConsume(event)) return;
    // Outside play the page still gets a direction's key, but it counts if it is still down when play resumes.
    if (isUsable || isEnter) {
      event.preventDefault();
      consumeKey(event);
    }
    // The engine repeats a held key itself. The browser's repeat counts only for a direction whose press was missed.
    if (event.repeat && (isEnter || this.held.has(code) || !isDirection(action))) return;
    learnKey(event);
    if (isEnter) return target.asPerson(() => this.handleEnter());
    if (event.key === 'Enter') this.playedWithEnterAt = performance.now();
    this.sendAction(action!, code);
  }

  release(code: string): void {
    const action = this.held.get(code);
    this.held.delete(code);
    if (action) this.target.game.send({ type: 'release', action, source: code });
  }

  /** Call it when keyups will be missed. */
  releaseAll(): void {
    for (const code of this.held.keys()) this.release(code);
  }

  private sendAction(action: KeyAction, code: string): void {
    const { target } = this;
    if (movesPiece(action)) {
      // A fresh press of a key that seems held means that its keyup was lost.
      this.release(code);
      this.held.set(code, action);
    }
    target.send(commandFor(action, target.game.state, code));
  }

  /** Outside play, Enter opens, resumes or starts. An app or a container can cancel `tetris-enter` to do otherwise. */
  private handleEnter(): void {
    const { game } = this.target;
    const { status } = game.state;
    if (status === 'over' && performance.now() - this.playedWithEnterAt < RESULT_WAIT) return;
    if (!game.dispatchEvent(new Event('tetris-enter', { cancelable: true }))) return;
    game.send(status === 'closed' ? { type: 'open' } : commandFor('pause', game.state, 'Enter'));
  }

  /** Returns whether a part has used the key, as a name entry does with a letter. */
  private offerToParts(event: KeyboardEvent): boolean {
    return [...this.parts].some((part) => part.onKeyAfterRound?.(event));
  }

  private mayConsume(event: KeyboardEvent): boolean {
    const { target } = this;
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return false;
    if (isComposing(event) || !target.isInView) return false;
    return isFor(target.game, event) && !comesFrom(event, this.otherUsersOf(event), target.game);
  }

  /** A selector for the elements that use this key themselves. */
  private otherUsersOf(event: KeyboardEvent): string {
    const [origin] = event.composedPath();
    const isOwnControl = isElement(origin) && origin.matches(WITHOUT_ENTER) && this.target.hasFocus;
    if (event.key === 'Enter' && isOwnControl) return DIALOG;
    return /^(Space|(Numpad)?Enter)$/.test(event.code) ? `${TEXT_ENTRY}, ${PRESSABLE}` : TEXT_ENTRY;
  }
}

function fitsState(action: KeyAction, state: GameState): boolean {
  const { status } = state;
  if (action === 'pause') return isRunning(state);
  if (action === 'restart') return appliesIn(status, action);
  if (action === 'undo') return state.undoable !== null && appliesIn(status, action);
  return status === 'playing' && (action !== 'hint' || state.hintable);
}

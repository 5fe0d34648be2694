import {
  isRunning,
  type Action,
  type Coordinator,
  type KeyAction,
  type Reading,
} from '@tetris-elements/protocol';
import { isFor } from '@tetris-elements/protocol/coordinating';
import { learnKey } from '@tetris-elements/tetris-ui/names';
import { isComposing, takeKey } from '@tetris-elements/ui/input';
import { comesFrom, TEXT_ENTRY } from './event-origin.js';
import type { Hands } from './hands.js';

const PRESSABLE = 'button, a[href], summary, [role=button]';

/** Turns keys into commands, and leaves alone every key that the page or the browser has a use for. */
export class Keyboard {
  /** By key code, so that a key is released as what it was pressed as, even if it was rebound meanwhile. */
  private readonly held = new Map<string, Action>();

  constructor(
    private readonly game: Coordinator,
    private readonly player: Hands,
    private readonly proceed: () => void,
  ) {}

  down(event: KeyboardEvent): void {
    const { game, player } = this;
    const { status, settings } = game.state;
    const { code } = event;
    // While Meta is down, macOS sends no keyup for other keys.
    if (event.metaKey) for (const heldCode of this.held.keys()) this.up(heldCode);

    const actions = Object.keys(settings.keys) as KeyAction[];
    const action = actions.find((name) => settings.keys[name].includes(code));
    const proceeds = !action && event.key === 'Enter' && status !== 'playing' && player.hasKeys;
    const fitsStatus = action === 'pause' ? isRunning(game.state) : status === 'playing';
    if (!(proceeds || (action && fitsStatus)) || !this.mayTake(event)) return;
    event.preventDefault();
    takeKey(event);
    if (event.repeat) return;
    learnKey(event);

    if (!action) {
      this.proceed();
    } else if (action === 'pause') {
      player.send({ type: status === 'playing' ? 'pause' : 'resume' });
    } else if (action.startsWith('read-')) {
      player.send({ type: 'read', topic: action.slice('read-'.length) as Reading });
    } else {
      // A fresh press of a key that seems held means that its keyup was lost.
      this.up(code);
      this.held.set(code, action as Action);
      player.send({ type: 'press', action: action as Action, source: code });
    }
  }

  up(code: string): void {
    const action = this.held.get(code);
    this.held.delete(code);
    if (action) this.game.send({ type: 'release', action, source: code });
  }

  private mayTake(event: KeyboardEvent): boolean {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return false;
    if (isComposing(event) || !this.player.seesGame) return false;
    const reserved = /^(Space|(Numpad)?Enter)$/.test(event.code) ? `${TEXT_ENTRY}, ${PRESSABLE}` : TEXT_ENTRY;
    return isFor(this.game, event) && !comesFrom(event, reserved, this.game);
  }
}

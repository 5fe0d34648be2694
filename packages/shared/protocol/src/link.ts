import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { emit, rootsOf, selfAndAncestors } from '@tetris-elements/ui/page';
import type { Command } from './commands.js';
import {
  containerOrSelf,
  isCoordinator,
  isFor,
  RELINK_EVENT,
  type Coordinator,
  type PartOptions,
} from './coordinator.js';
import type { GameEventDetails } from './events.js';
import type { GameState } from './state.js';

export interface LinkOptions extends PartOptions {
  /** The values that the host shows. It renders only when one of them changes; without this, on any change. */
  readonly watch?: (state: GameState) => readonly unknown[];
  /** Called with every new state before any render, and with null when the game has gone. */
  readonly onState?: (state: GameState | null) => void;
  readonly on?: { readonly [Type in keyof GameEventDetails]?: (detail: GameEventDetails[Type]) => void };
  /** Called before the link to a game ends, while commands still reach it. */
  readonly onUnlink?: () => void;
}

type Host = Partial<ReactiveControllerHost> & HTMLElement & { readonly for?: string | null };

/**
 * Links an element to the game that its `for` names, else to the nearest one, in any order of arrival.
 * Lit calls `hostConnected` and `hostDisconnected`. Any other element calls them itself, and draws in `onState`.
 */
export class GameLink implements ReactiveController {
  game: Coordinator | null = null;

  private linkedId: string | null = null;
  private shown: readonly unknown[] = [];
  private linked?: AbortController;
  private connected?: AbortController;

  constructor(
    private readonly host: Host,
    private readonly options: LinkOptions = {},
  ) {
    host.addController?.(this);
  }

  get state(): GameState | null {
    return this.game?.state ?? null;
  }

  send(command: Command): void {
    // From a part that stands elsewhere, or has just been moved away, an event would not bubble to the game.
    const bubblesToGame = findCoordinator(this.host, null) === this.game;
    const target = bubblesToGame ? this.host : this.game;
    if (target) emit(target, 'tetris-command', command);
  }

  hostConnected(): void {
    const { signal } = (this.connected = new AbortController());
    this.host.ownerDocument.addEventListener(RELINK_EVENT, () => this.relink(), { signal });
    this.relink();
    this.host.requestUpdate?.();
  }

  hostDisconnected(): void {
    this.connected?.abort();
    this.linkTo(null);
  }

  hostUpdate(): void {
    if (this.wantedId !== this.linkedId) this.relink();
  }

  private get wantedId(): string | null {
    return (this.host.for ?? this.host.getAttribute('for'))?.trim() || null;
  }

  private relink(): void {
    this.linkedId = this.wantedId;
    const found = this.host.isConnected ? findCoordinator(this.host, this.linkedId) : null;
    this.linkTo(found && isCoordinator(found) ? found : null);
  }

  private linkTo(game: Coordinator | null): void {
    if (game === this.game) return;
    this.options.onUnlink?.();
    this.linked?.abort();
    this.game = game;
    if (game) this.subscribe(game, (this.linked = new AbortController()).signal);
    this.handleState();
  }

  private subscribe(game: Coordinator, signal: AbortSignal): void {
    signal.addEventListener('abort', game.attach(this.host, this.options));
    const listen = (type: string, listener: (detail: never) => void): void => {
      const onEvent = (event: Event): void => {
        // This runs in every part for every move, so the cheaper test comes first.
        if (event.target === game || isFor(game, event)) listener((event as CustomEvent<never>).detail);
      };
      game.addEventListener(type, onEvent, { signal });
    };
    listen('tetris-state', () => this.handleState());
    for (const [type, listener] of Object.entries(this.options.on ?? {})) listen(type, listener);
  }

  private handleState(): void {
    const { game, state, shown: before } = this;
    this.options.onState?.(state);
    this.shown = state ? [game!.context, ...(this.options.watch?.(state) ?? [state])] : [];
    if (this.shown.length !== before.length || this.shown.some((value, index) => value !== before[index])) {
      this.host.requestUpdate?.();
    }
  }
}

/** A part waits for one of these tags to be defined, instead of taking an outer game. */
const COORDINATOR_TAGS = /^tetris-(game|app|lesson|replay)$/;

/** The coordinator with that id, in the part's own root first and then outward; with no id, the nearest one. */
function findCoordinator(part: Element, id: string | null): EventTarget | null {
  const candidates = id
    ? rootsOf(part).map((root) => root.getElementById(id))
    : selfAndAncestors(part).slice(1);
  const found = candidates.find(
    (each) => each && (COORDINATOR_TAGS.test(each.localName) || isCoordinator(each)),
  );
  return found ? containerOrSelf(found) : null;
}

import { focusedElement, lineage } from '@tetris-elements/ui/page';
import { nextTask } from '@tetris-elements/engine/slices';
import { isRunning, type Coordinator } from '@tetris-elements/protocol';
import { Sight } from '@tetris-elements/ui/input';

/** How much of the field must be in view for a person to play. */
const SHARE_IN_VIEW = 0.2;

/** Those whose games are on a page. */
const neighbours = new Set<Whereabouts>();

/** Where a game's fields and parts stand on the page, and whether the focus and the player's eyes are there. */
export class Whereabouts {
  private readonly fields = new Set<HTMLElement>();
  /** The game, and those of its parts that stand elsewhere on the page. */
  private readonly regions = new Set<HTMLElement>();
  private readonly sight: Sight;

  constructor(
    private readonly owner: { readonly game: Coordinator },
    onOutOfSight: () => void,
  ) {
    this.sight = new Sight(onOutOfSight);
  }

  private get game(): Coordinator {
    return this.owner.game;
  }

  get hasFocus(): boolean {
    // Not by `:focus-within`, which ends at a modal dialog.
    const around = lineage(focusedElement(this.game) ?? this.game.ownerDocument.body);
    return around.some((element) => this.regions.has(element as HTMLElement));
  }

  get isSeen(): boolean {
    return this.sight.seen;
  }

  /** A script may not take the focus from a text field or from another game in play. */
  get focusIsInUse(): boolean {
    if (focusedElement(this.game)?.matches(':read-write')) return true;
    return [...neighbours].some(
      (other) => other !== this && other.hasFocus && other.game.state.status === 'playing',
    );
  }

  join(signal: AbortSignal): void {
    neighbours.add(this);
    this.addRegion(this.game, signal);
    this.sight.watch([this.game]);
    signal.addEventListener('abort', () => {
      neighbours.delete(this);
      this.sight.stop();
    });
  }

  addRegion(region: HTMLElement, signal: AbortSignal): void {
    this.regions.add(region);
    signal.addEventListener('abort', () => this.regions.delete(region));
  }

  addField(field: HTMLElement, signal: AbortSignal): void {
    this.fields.add(field);
    signal.addEventListener('abort', () => this.fields.delete(field));
    if (isRunning(this.game.state)) this.lookAgain();
  }

  /** Without a `<tetris-board>`, a focusable child stands in for it, or the game itself. */
  focusField(options?: FocusOptions): void {
    const { game } = this;
    const field = this.shownFields[0] ?? game.querySelector<HTMLElement>('[tabindex]');
    if (field) return field.focus(options);
    if (!game.hasAttribute('tabindex')) game.tabIndex = -1;
    HTMLElement.prototype.focus.call(game, options);
  }

  /** Without a `<tetris-board>`, anything of the game may be its field. */
  lookAgain(): void {
    const { shownFields } = this;
    if (shownFields.length) this.sight.watch(shownFields, SHARE_IN_VIEW);
    else this.sight.watch([...this.regions, ...this.game.children]);
  }

  /** The field comes last, so that it wins where not all fits. */
  async bringIntoView(): Promise<void> {
    this.sight.stop();
    // By then every part has taken the size that it has in play.
    await nextTask();
    if (!this.game.isConnected) return;
    const whole = this.game.scrollTarget ?? this.game.shadowRoot?.querySelector('[part~=card]') ?? this.game;
    for (const element of [whole, ...this.shownFields.slice(0, 1)]) {
      element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    }
    this.lookAgain();
  }

  holds(target: Element | null): boolean {
    if (!target) return false;
    // Focus that enters another shadow root is reported as its host's, and a part may be in there.
    const mayHoldPart = (region: Element): boolean => !!target.shadowRoot && lineage(region).includes(target);
    return [...this.regions].some((region) => lineage(target).includes(region) || mayHoldPart(region));
  }

  private get shownFields(): HTMLElement[] {
    return [...this.fields].filter((field) => field.getClientRects().length);
  }
}

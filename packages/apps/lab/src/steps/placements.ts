import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { BotPlacement, BotView } from '@tetris-elements/bots';
import { HEIGHT, WIDTH, type Cell } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { InternalElement } from '@tetris-elements/ui/element';
import { consumeKey, isShortcut } from '@tetris-elements/ui/input';
import { define } from '@tetris-elements/ui/page';
import { icon } from '@tetris-elements/ui/widgets';
import { CHECK_ICON } from './icons.js';
import { placementsStyles } from './placements.styles.js';
import { placementText, valuesOf } from './values.js';

/** How many rows of the field a small picture shows. */
const PICTURE_ROWS = 7;

/**
 * The placements that a bot had, as a list box of small pictures. It sends `placement-select` for a click or a key,
 * and `placement-point` for the mouse. Their `detail` is the index, which is missing once the mouse has left.
 *
 * @internal
 * @element tetris-lab-placements
 */
class LabPlacements extends InternalElement {
  static override styles = [InternalElement.styles, placementsStyles];

  @property({ attribute: false }) view!: BotView;
  @property({ attribute: false }) chosen?: number | undefined;
  @property({ attribute: false }) selected?: number | undefined;

  @query('[role=listbox]') private list!: HTMLElement;

  protected override render(): TemplateResult {
    const { view, chosen, selected, t } = this;
    const count = view.placements.length;
    const caption =
      count === 1
        ? t.msg(str`Your bot had ${count} placement`, { id: 'lab.steps.placements.one', desc: 'Caption' })
        : t.msg(str`Your bot had ${count} placements`, { id: 'lab.steps.placements.other', desc: 'Caption' });
    return html`<div>
      <p class="caption" id="caption">${caption}</p>
      <div
        role="listbox"
        part="placements"
        dir="ltr"
        tabindex="0"
        aria-labelledby="caption"
        aria-activedescendant=${selected === undefined ? nothing : `option-${selected}`}
        @keydown=${this.handleKey}
        @pointerleave=${() => this.send('placement-point')}
      >
        ${guard([view, chosen, selected, t], () =>
          view.placements.map((placement, index) => this.renderOption(placement, index)),
        )}
      </div>
    </div>`;
  }

  private renderOption(placement: BotPlacement, index: number): TemplateResult {
    const { view, t } = this;
    const isChosen = index === this.chosen;
    const label = (): string =>
      [
        placementText(placement, index, isChosen, t),
        ...Object.entries(valuesOf(placement)).map((pair) => pair.join(' ')),
      ].join('; ');
    // A list that scrolls under a resting mouse sends pointerenter, but no movement.
    const point = (event: PointerEvent): void => {
      if (event.pointerType !== 'touch') this.send('placement-point', index);
    };
    return html`<div
      role="option"
      id="option-${index}"
      class=${isChosen ? 'chosen' : ''}
      aria-selected=${index === this.selected}
      aria-label=${guard([placement, isChosen, t], label)}
      @click=${() => this.send('placement-select', index)}
      @pointermove=${point}
    >
      ${guard([placement], () => picture(view, placement))}
      <span>${isChosen ? icon(CHECK_ICON) : nothing}${index}</span>
    </div>`;
  }

  /** `scrollIntoView` would scroll the page too. */
  protected override updated(changed: PropertyValues<this>): void {
    const { list } = this;
    const option = list.children[this.selected ?? 0] as HTMLElement | undefined;
    if (!option || !(changed.has('selected') || changed.has('view'))) return;
    // For a new piece the option is centred. After that the list scrolls as little as it can.
    const margin = changed.has('view')
      ? (list.clientHeight - option.offsetHeight) / 2
      : option.offsetHeight / 4;
    const lowest = option.offsetTop + option.offsetHeight + margin - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), option.offsetTop - margin);
  }

  private handleKey(event: KeyboardEvent): void {
    const last = this.view.placements.length - 1;
    const columns = getComputedStyle(this.list).gridTemplateColumns.split(' ').length;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -last,
      End: last,
      ' ': 0,
    };
    const step = steps[event.key];
    if (step === undefined || isShortcut(event)) return;
    event.preventDefault();
    consumeKey(event);
    const wanted = this.selected === undefined && event.key !== 'End' ? 0 : (this.selected ?? 0) + step;
    this.send('placement-select', Math.min(Math.max(wanted, 0), last));
  }

  private send(type: string, index?: number): void {
    this.dispatchEvent(new CustomEvent(type, { detail: { index } }));
  }
}

/** The rows around a placement. All pictures show the same rows, unless a piece lies above them. */
function picture({ board, placements }: BotView, { type, cells }: BotPlacement): TemplateResult {
  const deepest = Math.max(...placements.map((each) => each.cells[3]![1]));
  const top = Math.min(Math.min(deepest + 2, HEIGHT) - PICTURE_ROWS, cells[0]![1] - 1);
  const stack = board.flatMap((row, y) =>
    y < top || y >= top + PICTURE_ROWS
      ? []
      : [...row].flatMap((letter, x): Cell[] => (letter === '.' ? [] : [[x, y]])),
  );
  return html`<svg class="picture" viewBox="0 ${top} ${WIDTH} ${PICTURE_ROWS}" aria-hidden="true">
    <path class="stack" d=${squares(stack)} />
    <path class="piece" d=${squares(cells)} .style=${`fill:var(--_color-${type.toLowerCase()})`} />
  </svg>`;
}

function squares(cells: readonly Cell[]): string {
  return cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('');
}

define('tetris-lab-placements', LabPlacements);

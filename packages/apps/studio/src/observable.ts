import type { ReactiveController, ReactiveElement } from 'lit';

/** How long `notifySoon` waits for each item of a list, in milliseconds. */
const WAIT_PER_ITEM = 2;

/** The base class of a model that elements show. It fires `change`. */
export class Observable extends EventTarget {
  private timer?: number;

  protected notify(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.dispatchEvent(new Event('change'));
  }

  /**
   * For work that goes through a list. Rendering the whole list after each item would cost the square of its length,
   * so a longer list is rendered less often.
   */
  protected notifySoon(itemCount: number): void {
    this.timer ??= setTimeout(() => this.notify(), itemCount * WAIT_PER_ITEM);
  }
}

/** Renders its host again when one of the models changes. The list of models may be another one at each render. */
export class ModelController implements ReactiveController {
  private subscribed: readonly Observable[] = [];
  private readonly update = (): void => this.host.requestUpdate();

  constructor(
    private readonly host: ReactiveElement,
    private readonly models: () => readonly Observable[],
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.update();
  }

  hostUpdate(): void {
    if (this.host.isConnected) this.subscribeTo(this.models());
  }

  hostDisconnected(): void {
    this.subscribeTo([]);
  }

  private subscribeTo(models: readonly Observable[]): void {
    for (const model of this.subscribed)
      if (!models.includes(model)) model.removeEventListener('change', this.update);
    for (const model of models) model.addEventListener('change', this.update);
    this.subscribed = models;
  }
}

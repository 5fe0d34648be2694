/** Event listeners that are removed together. */
export class Listeners {
  private removers: (() => void)[] = [];

  add<Kind extends Event>(
    target: EventTarget,
    type: string,
    listener: (event: Kind) => void,
    capture = false,
  ): void {
    target.addEventListener(type, listener as EventListener, capture);
    this.removers.push(() => target.removeEventListener(type, listener as EventListener, capture));
  }

  clear(): void {
    for (const remove of this.removers.splice(0)) remove();
  }
}

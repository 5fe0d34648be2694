/** Sends an event to the page. It is not a method, because there the reference's analyzer would list an event named `type`. */
export function emit(target: EventTarget, type: string, detail: object): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

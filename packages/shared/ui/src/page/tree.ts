/** An element and its ancestors, nearest first, through shadow roots. */
export function selfAndAncestors(element: Element): Element[] {
  const elements = [];
  let current: Element | undefined = element;
  while (current) {
    elements.push(current);
    current = current.parentElement ?? hostOf(current.parentNode);
  }
  return elements;
}

/** The shadow root or document that an element is in, then those around it. */
export function rootsOf(element: Element): (Document | ShadowRoot)[] {
  return [...new Set(selfAndAncestors(element).map((each) => each.getRootNode() as Document | ShadowRoot))];
}

/** The element that has the focus in this one's document, however deep in shadow roots. */
export function focusedElement({ ownerDocument }: Element): Element | null {
  let focused = ownerDocument.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** Whether nothing in this element's document has the focus. */
export function nothingHasFocus({ ownerDocument }: Element): boolean {
  return ownerDocument.activeElement === ownerDocument.body;
}

/** It is not always `window`, because a page may move an element into a frame or a picture-in-picture window. */
export function windowOf({ ownerDocument }: Element): typeof window {
  return ownerDocument.defaultView ?? window;
}

/** `instanceof` would fail for an element of another window. */
export function isElement(target: EventTarget | null | undefined): target is HTMLElement {
  return (target as Node | undefined)?.nodeType === Node.ELEMENT_NODE;
}

function hostOf(node: Node | null): Element | undefined {
  return node?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : undefined;
}

/** An element and its ancestors, nearest first, through shadow roots. */
export function lineage(element: Element): Element[] {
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
  return [...new Set(lineage(element).map((member) => member.getRootNode() as Document | ShadowRoot))];
}

/** The element that has the focus, however deep in shadow roots. */
export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

function hostOf(node: Node | null): Element | undefined {
  return node instanceof ShadowRoot ? node.host : undefined;
}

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

function hostOf(node: Node | null): Element | undefined {
  return node instanceof ShadowRoot ? node.host : undefined;
}

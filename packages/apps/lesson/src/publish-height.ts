import { ref } from 'lit/directives/ref.js';

const callbacks = new Map<string, (element?: Element) => void>();

/** A directive that gives the element's height to the lesson's styles, as a custom property. */
export function publishHeight(property: string): unknown {
  // Lit calls a callback again on each render unless it is the same function.
  if (!callbacks.has(property)) callbacks.set(property, (element) => element && observe(element, property));
  return ref(callbacks.get(property));
}

function observe(element: Element, property: string): void {
  const publish = (): void => {
    const { height } = element.getBoundingClientRect();
    element.closest<HTMLElement>('.skin')?.style.setProperty(property, `${Math.ceil(height)}px`);
  };
  // The new layout can resize the element again, which the browser reports as an error during this callback.
  new ResizeObserver(() => requestAnimationFrame(publish)).observe(element);
}

import { ref } from 'lit/directives/ref.js';
import { selfAndAncestors } from '@tetris-elements/ui/page';

const callbacks = new Map<string, (element?: Element) => void>();

/** A directive that sets a custom property on the whole lesson to the element's height. */
export function publishHeight(property: string): ReturnType<typeof ref> {
  // Lit calls a callback again on each render unless it is the same function.
  if (!callbacks.has(property)) callbacks.set(property, (element) => element && observe(element, property));
  return ref(callbacks.get(property));
}

function observe(element: Element, property: string): void {
  const publish = (): void => {
    const { height } = element.getBoundingClientRect();
    const base = selfAndAncestors(element).find((around) => around.matches('[part~=base]')) as
      HTMLElement | undefined;
    base?.style.setProperty(property, `${Math.ceil(height)}px`);
  };
  // The new layout can resize the element again, which the browser reports as an error during this callback.
  new ResizeObserver(() => requestAnimationFrame(publish)).observe(element);
}

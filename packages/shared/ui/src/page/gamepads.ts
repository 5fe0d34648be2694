/** The connected gamepads with the browser's standard mapping. The buttons of any other could be anything. */
export function standardGamepads(): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => !!pad?.connected && pad.mapping === 'standard');
  } catch {
    // A frame may be denied gamepads, and a page without HTTPS may lack the function.
    return [];
  }
}

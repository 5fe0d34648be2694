// These run in the page, so each stands alone.

/** The tags that nothing defines, and the attributes and slots that their element doesn't have. */
export function unknownNames() {
  const GLOBAL = /^(id|class|style|slot|lang|dir|hidden|tabindex|role|aria-.+|data-.+)$/;
  return [...document.querySelectorAll('*')].flatMap((element) => {
    const { localName, slot, parentElement } = element;
    if (slot && !parentElement.shadowRoot?.querySelector(`slot[name="${slot}"]`)) return `slot ${slot}`;
    if (!localName.includes('-')) return [];
    if (!element.matches(':defined')) return localName;
    const known = element.constructor.observedAttributes ?? [];
    return element.getAttributeNames().filter((name) => !GLOBAL.test(name) && !known.includes(name));
  });
}

/** The page's own style rules, and their custom properties one by one, that change nothing on it just now. */
export function idleStyles() {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? all(element.shadowRoot) : []),
    ]);
  const look = () =>
    all(document.body)
      .map((element) => getComputedStyle(element))
      .map((style) =>
        [...style].flatMap((name) => (name.startsWith('--') ? [] : style.getPropertyValue(name))),
      )
      .join();

  const rules = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule.style);
  const usual = rules.length && look();
  return rules.flatMap(({ style, selectorText }) => {
    const whole = style.cssText;
    const names = [...style];
    const custom = names.filter((name) => name.startsWith('--'));
    return [names, ...custom.map((name) => [name])].flatMap((removed) => {
      for (const name of removed) style.removeProperty(name);
      const idle = look() === usual;
      style.cssText = whole;
      return idle ? `${selectorText} { ${removed} }` : [];
    });
  });
}

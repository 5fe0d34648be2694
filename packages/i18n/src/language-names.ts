/** What a language calls itself, such as `Français`; its code if the browser doesn't know. */
export function ownName(code: string): string {
  const name = new Intl.DisplayNames([code, 'en'], { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

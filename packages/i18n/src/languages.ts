/** `de_at` → `de-AT`. Null for what is no language code, on which `Intl` would throw. */
export function languageCode(text: string): string | null {
  try {
    return Intl.getCanonicalLocales(text.trim().replaceAll('_', '-'))[0] ?? null;
  } catch {
    return null;
  }
}

function baseOf(code: string): string {
  return code.split('-')[0]!;
}

/** The available languages that can serve a reader of `wanted`, best first: for `de-AT` itself, `de`, `de-CH`. */
export function matchingLanguages(wanted: string, available: readonly string[]): string[] {
  const closeness = (code: string): number => (`${wanted}-`.startsWith(`${code}-`) ? code.length : 0);
  return available
    .filter((code) => baseOf(code) === baseOf(wanted))
    .sort((a, b) => closeness(b) - closeness(a));
}

export function directionOf(code: string): 'ltr' | 'rtl' {
  const { script = '' } = new Intl.Locale(code).maximize();
  return /Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg/.test(script) ? 'rtl' : 'ltr';
}

/** What a language calls itself, such as `Français`; its code if the browser doesn't know. */
export function ownName(code: string): string {
  const name = new Intl.DisplayNames([code, 'en'], { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/** `de_at` → `de-AT`. Null for what is no language code, on which `Intl` would throw. */
export function languageCode(text: string): string | null {
  try {
    return Intl.getCanonicalLocales(text.trim().replaceAll('_', '-'))[0] ?? null;
  } catch {
    return null;
  }
}

/** Pages say `no` for the Norwegian that translation tools call `nb`. */
function withoutAlias(code: string): string {
  return code.replace(/^no\b/, 'nb');
}

function baseOf(code: string): string {
  return withoutAlias(code).split('-')[0]!;
}

/** The script that a code names or implies: `Hant` for `zh-TW`. */
function scriptOf(code: string): string {
  return new Intl.Locale(withoutAlias(code)).maximize().script ?? '';
}

/**
 * The available languages that match `wanted`, best first: for `de-AT` itself, `de`, `de-CH`.
 * Another script matches only if none of them has the wanted one.
 */
export function matchingLanguages(wanted: string, available: readonly string[]): string[] {
  const related = available.filter((code) => baseOf(code) === baseOf(wanted));
  const sameScript = related.filter((code) => scriptOf(code) === scriptOf(wanted));
  return (sameScript.length ? sameScript : related).sort(
    (a, b) => closeness(wanted, b) - closeness(wanted, a),
  );
}

/** The code itself, then one for the same region, then one for no region, and last another region's. */
function closeness(wanted: string, code: string): number {
  if (code === wanted) return 3;
  const { region } = new Intl.Locale(code);
  if (!region) return 1;
  return region === new Intl.Locale(wanted).region ? 2 : 0;
}

export function directionOf(code: string): 'ltr' | 'rtl' {
  return /Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg/.test(scriptOf(code)) ? 'rtl' : 'ltr';
}

/** What a language calls itself, such as `Français`; its code if the browser doesn't know. */
export function ownName(code: string): string {
  const name = new Intl.DisplayNames([code, 'en'], { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

// The visitor's language. The switch in the site's bar is a link with `hreflang`.

/** Runs before the English first page shows. The config inlines its source, so it must refer to nothing outside. */
export function redirectToGerman(): void {
  // From the disk, the switch could not store a choice of English.
  if (location.protocol === 'file:') return;
  let chosen: string | null = null;
  try {
    chosen = localStorage.getItem('tetris-elements-demo/language');
  } catch {
    // Where storage is denied, the browser's languages decide.
  }
  const wishes = [chosen, ...navigator.languages.map((tag) => tag.split('-')[0])];
  if (wishes.find((wish) => wish === 'de' || wish === 'en') === 'de') location.replace('de/');
}

function rememberLanguage(language: string): void {
  try {
    localStorage.setItem('tetris-elements-demo/language', language);
  } catch {
    // The choice then holds until the first page is loaded again.
  }
}

interface Game extends Element {
  send?(command: object): void;
  configure?(settings: object): void;
}

/** A language that was chosen in a game's settings would come before the page's, so the switch takes it back. */
function resetGameLanguages(page: Document | null): void {
  const settings = { lang: null };
  for (const game of page?.querySelectorAll<Game>('tetris-app, tetris-game, tetris-lesson, emmet-game') ??
    []) {
    // The Emmet game takes no commands. Until its script has loaded, an element has neither method.
    if (game.send) game.send({ type: 'configure', settings });
    else game.configure?.(settings);
  }
}

export function handleLanguageSwitch({ target }: Event): void {
  const link = (target as Element).closest<HTMLAnchorElement>('a[hreflang]');
  if (!link) return;
  rememberLanguage(link.hreflang);
  resetGameLanguages(document);
  for (const frame of document.querySelectorAll('iframe')) resetGameLanguages(frame.contentDocument);
}

// The visitor's language. The switch in the site's bar is a link with `hreflang`.
import type { TetrisGame } from '@tetris-elements/game';

/** Runs before the English first page shows. The config inlines its source, so it must refer to nothing outside. */
export function redirectToGerman(): void {
  let chosen: string | null = null;
  try {
    chosen = localStorage.getItem('tetris-elements-demo/language');
  } catch {
    // Where storage is denied, the browser's languages decide.
  }
  const wishes = [chosen, ...navigator.languages.map((tag) => tag.split('-')[0])];
  if (wishes.find((wish) => wish === 'de' || wish === 'en') === 'de') location.replace('de/');
}

export function rememberLanguage(language: string): void {
  try {
    localStorage.setItem('tetris-elements-demo/language', language);
  } catch {
    // The choice then holds until the first page is loaded again.
  }
}

/** A language that was chosen in a game's settings would come before the page's, so the switch takes it back. */
export async function resetGameLanguage(script: string): Promise<void> {
  await import(/* @vite-ignore */ script);
  const game = document.createElement('tetris-game') as TetrisGame;
  document.body.append(game);
  game.send({ type: 'configure', settings: { lang: null } });
  game.remove();
}

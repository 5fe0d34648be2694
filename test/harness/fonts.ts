/** Fonts that the tests bring along, so that those of the machine don't matter. */
const PACKAGES = { wide: 'dejavu-sans', narrow: 'roboto-condensed', code: 'dejavu-mono' };

export const FONT_WIDTHS = ['wide', 'narrow'];

/** Sets every game in one of them, for the enclosing suite. */
export function useFont(width) {
  const { style } = document.documentElement;
  before(async () => {
    style.setProperty('--tetris-font', await load(PACKAGES[width]));
    style.setProperty('--tetris-code-font', await load(PACKAGES.code));
  });
  after(() => {
    style.removeProperty('--tetris-font');
    style.removeProperty('--tetris-code-font');
  });
}

async function load(name) {
  for (const weight of ['400', '700']) {
    const url = `/node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`;
    document.fonts.add(await new FontFace(name, `url(${url})`, { weight }).load());
  }
  return name;
}

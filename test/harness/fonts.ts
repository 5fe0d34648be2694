/** Fonts that the tests bring along, so that those of the machine don't matter. */
const PACKAGES = { wide: 'dejavu-sans', narrow: 'roboto-condensed', code: 'dejavu-mono' };

/** Faces that a skin may choose, which are wider than any system's font. `pixel` has one em a letter. */
const SKIN_FACES = {
  pixel: ['dejavu-mono', { sizeAdjust: '166%' }],
  bold: ['dejavu-sans'],
  mono: ['dejavu-mono'],
};

export const FONT_WIDTHS = ['wide', 'narrow'];

/** Sets every game in one of them, for the enclosing suite. */
export function useFont(width) {
  const { style } = document.documentElement;
  before(async () => {
    style.setProperty(
      '--tetris-font',
      await (width in SKIN_FACES ? loadSkinFace(width) : load(PACKAGES[width])),
    );
    style.setProperty('--tetris-code-font', await load(PACKAGES.code));
  });
  after(() => {
    style.removeProperty('--tetris-font');
    style.removeProperty('--tetris-code-font');
  });
}

async function load(name) {
  for (const weight of ['400', '700']) {
    document.fonts.add(await new FontFace(name, sourceOf(name, weight), { weight }).load());
  }
  return name;
}

async function loadSkinFace(name) {
  const [file, descriptors] = SKIN_FACES[name];
  const face = new FontFace(name, sourceOf(file, '700'), { weight: '100 900', ...descriptors });
  document.fonts.add(await face.load());
  return name;
}

const sourceOf = (name, weight) =>
  `url(/node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2)`;

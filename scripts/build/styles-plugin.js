import MagicString from 'magic-string';

/**
 * The minifier leaves a `css` template as it is. This plugin drops the indentation in style files, and the comments that
 * have lines of their own.
 *
 * @returns {import('vite').Plugin}
 */
export function stylesPlugin() {
  return {
    name: 'styles',
    enforce: 'pre',
    transform(source, path) {
      if (!path.endsWith('.styles.ts')) return undefined;
      const code = new MagicString(source).replace(/^ +(\/\*[^]*?\*\/)?/gm, '');
      return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
    },
  };
}

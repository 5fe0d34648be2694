import MagicString from 'magic-string';

/** A line break after `//` stays, because it ends a comment. */
const UNNEEDED = /^ +(\/\*[^]*?\*\/)?| (?=\{$)|(?<=[;{\n]|^ *\})(?<!\/\/.*)\n+/gm;

/**
 * The minifier leaves a `css` template as it is. This plugin drops the indentation in style files, the comments that
 * have lines of their own, and the line breaks between declarations and between rules.
 *
 * @returns {import('vite').Plugin}
 */
export function stylesPlugin() {
  return {
    name: 'styles',
    enforce: 'pre',
    transform(source, path) {
      if (!path.endsWith('.styles.ts')) return undefined;
      const code = new MagicString(source).replace(UNNEEDED, '');
      return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
    },
  };
}

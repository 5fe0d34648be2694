import { dirname, relative, resolve } from 'node:path';
import { normalizePath } from 'vite';

/**
 * The path under which a browser's developer tools list a source file. The package's name keeps our files apart from a
 * host's. A map holds the text of its sources, so no file needs to be at that path.
 *
 * @param {string} source Relative to the map.
 * @param {string} map
 */
export function sourcePathInMap(source, map) {
  return `tetris-elements/${normalizePath(relative('.', resolve(dirname(map), source)))}`;
}

/**
 * The files of a script and of its source map.
 *
 * @param {string} fileName
 * @param {import('vite').Rolldown.OutputChunk} chunk
 */
export function withSourceMap(fileName, { code, map }) {
  return [
    { fileName, code: `${code.trimEnd()}\n//# sourceMappingURL=${fileName}.map\n` },
    { fileName: `${fileName}.map`, code: JSON.stringify({ ...JSON.parse(String(map)), file: fileName }) },
  ];
}

/**
 * A script for a place that has no source maps.
 *
 * @param {string} code
 */
export function withoutMapComment(code) {
  return code.replace(/\/\/# sourceMappingURL=\S+\n$/, '');
}

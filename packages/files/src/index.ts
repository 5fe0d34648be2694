export { download, downloadJson, readJsonFile, type FileProblem } from './json-file.js';
export { decodeText } from './text.js';

export { CLASS_FILE_LIMITS, type ClassFileProblem } from './class-files/types.js';
export { download, downloadJson, readJsonFile, type FileProblem } from './json-file.js';
export { fileStem, oneLine } from './names.js';
export { readText, type TextFile } from './text.js';

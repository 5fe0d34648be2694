// The tests of code that needs no page. They share a process, as compiling costs more than most of them do.
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';
import { filesIn } from '../scripts/files.js';

register();
await Promise.all(filesIn('packages', '.node.test.ts').map((path) => import(pathToFileURL(path))));

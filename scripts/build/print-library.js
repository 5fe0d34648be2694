// Prints the studio's library as JSON, for the studio of the demo.
import { ENTRIES } from '../package/entries.js';
import { bundle } from './bundle.js';
import { libraryOf } from './studio.js';

const library = libraryOf(await bundle([ENTRIES.index], 'iife'), await bundle([ENTRIES.course], 'iife'));
console.log(JSON.stringify(library));

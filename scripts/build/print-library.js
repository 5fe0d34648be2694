// Prints the studio's library as JSON, for the studio of the demo.
import { dropIn } from './drop-ins.js';
import { libraryOf } from './studio.js';

const library = libraryOf(await dropIn('index', 'iife'), await dropIn('course', 'iife'));
console.log(JSON.stringify(library));

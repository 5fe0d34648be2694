// Prints the classic script, its licences and the arena's kit as JSON, for the studio of the demo.
import { ENTRIES } from '../package/entries.js';
import { botKit } from './bot-kit.js';
import { bundle } from './bundle.js';
import { notices } from './notices.js';

const classic = await bundle([ENTRIES.index], 'iife');
console.log(JSON.stringify({ script: classic.code, licenses: notices([classic]), bots: botKit() }));

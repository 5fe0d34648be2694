// Dexie's usual entry throws if the page has another version of Dexie. This file doesn't, but it has no types.
declare module 'dexie/dist/modern/dexie.mjs' {
  export { Dexie } from 'dexie';
}

// What the studio's arena needs besides the element. None of it is public.
export type { Supervisor } from './run-controller.js';
export { LIMITS } from './run/index.js';
export { botStarter } from './starters.js';

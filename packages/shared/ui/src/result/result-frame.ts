export { RESULT_WAIT } from '../input/index.js';

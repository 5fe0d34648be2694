export { storeProblems } from './store-problems.js';
export { StoreQuery } from './store-query.js';

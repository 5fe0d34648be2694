export { sessionOf, type Session } from './session.js';

export { baseStyles as panelStyles } from './base.styles.js';

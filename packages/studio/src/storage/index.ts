export { ClassData, type Changes } from './class-data.js';
export { readStudio, watchStudio, writeStudio, type StudioTables } from './database.js';
export { keepSwitch } from './keep-switch.js';
export { keepSwitchStyles } from './keep-switch.styles.js';

export { ClassData, type Changes } from './class-data.js';
export { readStudio, watchStudio, writeStudio, type StudioTables } from './database.js';
export { keepSwitch, keepSwitchStyles } from './keep-switch.js';

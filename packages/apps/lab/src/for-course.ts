// What the kinds of task `code` and `bot` need of the lab. None of it is public.
import './workspace.js';

export { resultText } from './result.js';
export { hasPassed, problemsOf, runTask, type FinishedRun } from './run-task.js';
export { tokenTexts } from './run/source.js';
export { firstBotStarter, functionStarter } from './starters.js';
export type { LabWorkspace } from './workspace.js';

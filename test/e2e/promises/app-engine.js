// What the examples of docs/app/engine.md promise.
import { prints } from '../docs-stage.js';

export const PROMISES = {
  'app/engine.md#engine-and-solver js': prints(/won: true.* 4\d lines/),
  'app/engine.md#solver js': prints(/solved 5 .*won: true/),
  'app/engine.md#bots js': prints(/won: true.* 4\d lines/),
};

import { runBot, runExamples } from '../src/run/index.js';

Object.assign(window, { runBot, runExamples });

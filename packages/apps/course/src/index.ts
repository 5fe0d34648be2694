// Defines the kinds of task and the courses that are too large for a page that only plays.
import './emmet/index.js';
import './bot/define.js';
import './code/define.js';
import './programming/index.js';

import './steps.js';

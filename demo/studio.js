import '@tetris-elements/studio';
import { translatePage } from './site/language.js';

translatePage('studio.html');

import 'tetris-elements/lesson';
import { translatePage } from './site/language.js';

translatePage('lesson.html');

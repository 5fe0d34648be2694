// Every page runs this first. language.js says how a page carries its German.
import { language } from './language.js';

function showGerman() {
  for (const element of document.querySelectorAll('*')) {
    for (const { name, value } of [...element.attributes]) {
      if (name === 'data-de') element.textContent = value.replace(/\s+/g, ' ');
      else if (name.startsWith('data-de-')) element.setAttribute(name.replace('data-de-', ''), value);
    }
  }
}

document.documentElement.lang = language;
if (language === 'de') showGerman();

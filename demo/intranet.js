import 'tetris-elements';
import { say } from './shared/language.js';

// The page's own script. The game never takes a key that is typed here.
const search = document.querySelector('[type=search]');
const articles = [...document.querySelectorAll('article')];

search.form.addEventListener('submit', (event) => event.preventDefault());
search.addEventListener('input', () => {
  const wanted = search.value.trim().toLowerCase();
  for (const article of articles) {
    // `innerText` leaves out the other language, but only of an article that is on show.
    article.hidden = false;
    article.hidden = !article.innerText.toLowerCase().includes(wanted);
  }
  const found = articles.filter((article) => !article.hidden).length;
  const count = say(`${found} of ${articles.length} posts`, `${found} von ${articles.length} Beiträgen`);
  document.querySelector('#found').textContent = wanted ? count : '';
});

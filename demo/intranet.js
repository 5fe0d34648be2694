import 'tetris-elements';
import './site/code-sample.js';

// The page's own script. The game never takes a key that is typed here.
const search = document.querySelector('[type=search]');
const articles = [...document.querySelectorAll('article')];

search.form.addEventListener('submit', (event) => event.preventDefault());
search.addEventListener('input', () => {
  const wanted = search.value.trim().toLowerCase();
  for (const article of articles) article.hidden = !article.textContent.toLowerCase().includes(wanted);
  const found = articles.filter((article) => !article.hidden).length;
  document.querySelector('#found').textContent = wanted ? `${found} von ${articles.length} Beiträgen` : '';
});

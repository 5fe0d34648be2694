/** The pages by who they are for. Each has its file, its name in English and German, and a piece that stands for it. */
const GROUPS = [
  {
    english: 'For players',
    german: 'Für Spieler',
    pages: [
      ['index.html', 'Play', 'Spielen', '#e6007e', '###/.#.'],
      ['versus.html', 'Versus', 'Duell', '#e94d3d', '.##/##.'],
      ['lesson.html', 'A course', 'Ein Kurs', '#00acb0', '###/#..'],
      ['programming.html', 'Programming', 'Programmieren', '#006f9e', '####'],
      ['emmet.html', 'Emmet game', 'Emmet-Spiel', '#3fa535', '###/..#'],
    ],
  },
  {
    english: 'For teachers',
    german: 'Für Lehrkräfte',
    pages: [['studio.html', 'Lesson studio', 'Lektionsstudio', '#f49600', '##/##']],
  },
  {
    english: 'For editors',
    german: 'Für Redakteure',
    pages: [
      ['intranet.html', 'In an intranet', 'Im Intranet', '#009fe3', '####'],
      ['themes.html', 'Theme editor', 'Design-Editor', '#afca0b', '.##/##.'],
      ['skin.html', 'A skin', 'Ein Skin', '#a87408', '.#./###'],
    ],
  },
  {
    english: 'For developers',
    german: 'Für Entwickler',
    pages: [
      ['parts.html', 'Your own layout', 'Eigene Anordnung', '#3fa535', '..#/###'],
      ['text-mode.html', 'Text mode', 'Textmodus', '#e94d3d', '##./.##'],
      ['bot.html', 'A bot', 'Ein Bot', '#006f9e', '#../###'],
      ['react.html', 'With React', 'Mit React', '#00acb0', '.#./###'],
      ['vue.html', 'With Vue', 'Mit Vue', '#e6007e', '###/#..'],
    ],
  },
];

function picture(colour, shape) {
  const rows = shape.split('/');
  const [left, top] = [12 - rows[0].length * 3, 6 - rows.length * 3];
  const square = (x, y) => `M${left + x * 6} ${top + y * 6}h5v5h-5z`;
  const path = rows.flatMap((row, y) => [...row].map((cell, x) => (cell === '#' ? square(x, y) : '')));
  return `<svg viewBox="0 0 23 11" aria-hidden="true"><path fill="${colour}" d="${path.join('')}"/></svg>`;
}

function link([file, english, german, colour, shape], currentFile) {
  const current = file === currentFile ? ' aria-current="page"' : '';
  const name = `<span data-de="${german}">${english}</span>`;
  return `<li><a href="./${file}"${current}>${picture(colour, shape)}${name}</a></li>`;
}

/** A column of links in a wide window; in a narrow one, a bar with a button that opens them. */
export function navigation(currentFile) {
  const groups = GROUPS.map(
    ({ english, german, pages }, index) => `<div>
      <p id="site-group-${index}" data-de="${german}">${english}</p>
      <ul aria-labelledby="site-group-${index}">${pages.map((page) => link(page, currentFile)).join('')}</ul>
    </div>`,
  );
  return `<nav class="site-nav" aria-label="Pages" data-de-aria-label="Seiten">
    <a class="site-name" href="./index.html"><img src="./icon.svg" alt="">tetris-elements</a>
    <div class="site-languages" role="group" aria-label="Language" data-de-aria-label="Sprache">
      <a href="?lang=de" lang="de" aria-label="DE, Deutsch"><abbr>DE</abbr><span>Deutsch</span></a>
      <a href="?lang=en" lang="en" aria-label="EN, English"><abbr>EN</abbr><span>English</span></a>
    </div>
    <button popovertarget="site-pages" data-de="Menü">Menu</button>
    <div id="site-pages" popover>${groups.join('')}</div>
  </nav>`;
}

/** Each page: its file, its name in English and German, and the piece that stands for it. */
const PAGES = [
  ['index.html', 'Play', 'Spielen', '#e6007e', '###/.#.'],
  ['lesson.html', 'A course', 'Ein Kurs', '#00acb0', '###/#..'],
  ['studio.html', 'Lesson studio', 'Lektionsstudio', '#f49600', '##/##'],
  ['themes.html', 'Theme editor', 'Design-Editor', '#afca0b', '.##/##.'],
  ['intranet.html', 'In an intranet', 'Im Intranet', '#009fe3', '####'],
  ['parts.html', 'Your own layout', 'Eigene Anordnung', '#3fa535', '..#/###'],
  ['text-mode.html', 'Text mode', 'Textmodus', '#e94d3d', '##./.##'],
  ['bot.html', 'A bot', 'Ein Bot', '#006f9e', '#../###'],
  ['react.html', 'With React', 'Mit React', '#00acb0', '.#./###'],
  ['vue.html', 'With Vue', 'Mit Vue', '#3fa535', '###/#..'],
  ['emmet.html', 'Emmet game', 'Emmet-Spiel', '#e6007e', '###/..#'],
];

function picture(colour, shape) {
  const rows = shape.split('/');
  const [left, top] = [12 - rows[0].length * 3, 6 - rows.length * 3];
  const square = (x, y) => `M${left + x * 6} ${top + y * 6}h5v5h-5z`;
  const path = rows.flatMap((row, y) => [...row].map((cell, x) => (cell === '#' ? square(x, y) : '')));
  return `<svg viewBox="0 0 23 11" aria-hidden="true"><path fill="${colour}" d="${path.join('')}"/></svg>`;
}

/** A column of links in a wide window; in a narrow one, a bar with a button that opens them. */
export function navigation(currentFile, inGerman) {
  const links = PAGES.map(([file, english, german, colour, shape]) => {
    const current = file === currentFile ? ' aria-current="page"' : '';
    return `<li><a href="./${file}"${current}>${picture(colour, shape)}${inGerman ? german : english}</a></li>`;
  });
  return `<nav class="site-nav" aria-label="Demo">
    <a class="site-name" href="./index.html"><img src="./icon.svg" alt="">tetris-elements</a>
    <button popovertarget="site-pages">${inGerman ? 'Menü' : 'Menu'}</button>
    <ul id="site-pages" popover>${links.join('')}</ul>
  </nav>`;
}

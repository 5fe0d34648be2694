/** The built-in course. Each row brings one new command, and goes on using those before it. */
// prettier-ignore
export const COURSE = [
  /* tag       */ 'p', 'h1', 'nav', 'img',
  /* child     */ 'ul>li', 'header>h1', 'nav>ul>li', 'table>tr>td',
  /* sibling   */ 'h1+p', 'header+main+footer', 'article>h2+p', 'figure>img+figcaption',
  /* climb-up  */ 'header>h1^main', 'ul>li^ol>li', 'nav>ul>li^^footer', 'main>section>h2^aside>p',
  /* id        */ 'main#content', 'h1#top+p', '#app', '#page>nav#menu',
  /* class     */ 'p.intro', 'button.big.blue', '.card>h2.title', 'ul#todo>.done+.open',
  /* attribute */ 'td[colspan=2]', 'a[href=/help]', 'input[type=email required]', 'img[src=cat.png alt="A cat"]',
  /* text      */ 'h1{Hello}', 'button.ok{Save}', 'h2{News}+p{Good day}', 'p>{Go}+b{left}',
  /* times     */ 'p*2', 'ul>li*3', 'tr>td{x}*4', 'nav>a.link*3',
  /* numbering */ 'h$*3', 'ul>.item$*3', 'ol>li{Step $}*4', 'p#row$$*3', 'b{$@-}*3',
  /* grouping  */ '(dt+dd)*2', '(h2{Part $}+p)*2+hr', '(ul>.step$)*2+p', '#shop>(h2{Toy $}+img.new)*2+p{Bye}',
] as const;

import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { navigation } from './navigation.js';

const HEAD = `<meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="./icon.svg">
  <link rel="stylesheet" href="./site/navigation.css">
  <link rel="stylesheet" href="./site/language.css">
  <script type="module" src="./site/translate-page.js"></script>`;

const asText = (code) => code.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The markup between a page's comments of that name, such as `example`, moved to the left edge. */
function exampleIn(page, name) {
  const [, indent, markup] = page.match(
    new RegExp(`^( *)<!-- ${name} -->\\r?\\n(.*?)<!-- /${name} -->`, 'ms'),
  );
  return markup.replace(new RegExp(`^${indent}`, 'gm'), '');
}

/**
 * Fills in what the pages share: the comments `head` and `navigation`. It also puts the file, or the page's own
 * example, that `<code-sample of="…">` names into that element, so the code shown is the code that runs.
 */
export const pagesPlugin = () => ({
  name: 'pages',
  transformIndexHtml: {
    order: 'pre',
    handler(page, { filename }) {
      const codeOf = (name) =>
        name.startsWith('example')
          ? exampleIn(page, name)
          : readFileSync(join(dirname(filename), name), 'utf8');
      return page
        .replace('<!-- head -->', HEAD)
        .replace('<!-- navigation -->', navigation(basename(filename)))
        .replace(/<code-sample of="(.+?)"[^>]*>/g, (tag, name) => tag + asText(codeOf(name).trim()));
    },
  },
});

import type { Translator } from '@tetris-elements/i18n';

/** The texts of the chapters on tags, children, siblings and climbing up, by each task's abbreviation. */
export function structureTexts({ msg }: Translator) {
  return {
    p: {
      chapter: msg('Tags', { id: 'emmet.course.chapter.tags', desc: 'A chapter' }),
      label: msg('A paragraph', { id: 'emmet.course.paragraph', desc: 'A task’s title' }),
      text: msg(
        'Emmet is built into many code editors. You type a short abbreviation, and Emmet makes HTML of it.',
        { id: 'emmet.course.paragraph.text', desc: 'A task’s text' },
      ),
      hint: msg('The name of the tag stands between `<` and `>`. Here it is a single letter.', {
        id: 'emmet.course.paragraph.hint',
        desc: 'A task’s hint',
      }),
    },
    h1: {
      label: msg('A heading', { id: 'emmet.course.heading', desc: 'A task’s title' }),
      hint: msg('The digit is part of the name.', { id: 'emmet.course.heading.hint', desc: 'A task’s hint' }),
    },
    nav: {
      label: msg('A navigation', { id: 'emmet.course.navigation', desc: 'A task’s title' }),
      hint: msg('Type the name only once. Emmet writes the end tag for you.', {
        id: 'emmet.course.navigation.hint',
        desc: 'A task’s hint',
      }),
    },
    img: {
      label: msg('An image', { id: 'emmet.course.image', desc: 'A task’s title' }),
      text: msg('Some tags nearly always have the same attributes. Emmet adds those by itself.', {
        id: 'emmet.course.image.text',
        desc: 'A task’s text',
      }),
      hint: msg('You need not type `src` and `alt`. Use small letters.', {
        id: 'emmet.course.image.hint',
        desc: 'A task’s hint',
      }),
    },
    'ul>li': {
      chapter: msg('Children', { id: 'emmet.course.chapter.children', desc: 'A chapter' }),
      label: msg('A list', { id: 'emmet.course.list', desc: 'A task’s title' }),
      hint: msg('Type the outer element first, then `>`, then the inner one. Leave out all spaces.', {
        id: 'emmet.course.list.hint',
        desc: 'A task’s hint',
      }),
    },
    'header>h1': {
      label: msg('A page’s header', { id: 'emmet.course.header', desc: 'A task’s title' }),
      hint: msg('The indented element is the child. It comes after the `>`.', {
        id: 'emmet.course.header.hint',
        desc: 'A task’s hint',
      }),
    },
    'nav>ul>li': {
      label: msg('Three levels', { id: 'emmet.course.levels', desc: 'A task’s title' }),
      hint: msg('Each `>` goes one level deeper. You need two.', {
        id: 'emmet.course.levels.hint',
        desc: 'A task’s hint',
      }),
    },
    'table>tr>td': {
      label: msg('A table', { id: 'emmet.course.table', desc: 'A task’s title' }),
      hint: msg('Read the start tags from top to bottom. Each is inside the one before it.', {
        id: 'emmet.course.table.hint',
        desc: 'A task’s hint',
      }),
    },
    'h1+p': {
      chapter: msg('Siblings', { id: 'emmet.course.chapter.siblings', desc: 'A chapter' }),
      label: msg('Heading and text', { id: 'emmet.course.heading-text', desc: 'A task’s title' }),
      hint: msg('Neither element is inside the other. Put `+` between them.', {
        id: 'emmet.course.heading-text.hint',
        desc: 'A task’s hint',
      }),
    },
    'header+main+footer': {
      label: msg('A page in three parts', { id: 'emmet.course.page', desc: 'A task’s title' }),
      hint: msg('All three are on the same level. You need `+` twice.', {
        id: 'emmet.course.page.hint',
        desc: 'A task’s hint',
      }),
    },
    'article>h2+p': {
      label: msg('An article', { id: 'emmet.course.article', desc: 'A task’s title' }),
      hint: msg('Go into `article` with `>`. After a `+` you are still inside it.', {
        id: 'emmet.course.article.hint',
        desc: 'A task’s hint',
      }),
    },
    'figure>img+figcaption': {
      label: msg('An image with a caption', { id: 'emmet.course.figure', desc: 'A task’s title' }),
      hint: msg('`figure` has two children. Emmet adds the attributes of `img` by itself.', {
        id: 'emmet.course.figure.hint',
        desc: 'A task’s hint',
      }),
    },
    'header>h1^main': {
      chapter: msg('Climbing up', { id: 'emmet.course.chapter.climbing', desc: 'A chapter' }),
      label: msg('In and out again', { id: 'emmet.course.out', desc: 'A task’s title' }),
      hint: msg(
        'After `h1` you are inside `header`. With `^` in place of `+`, the next element stands outside.',
        { id: 'emmet.course.out.hint', desc: 'A task’s hint' },
      ),
    },
    'ul>li^ol>li': {
      label: msg('Two lists', { id: 'emmet.course.two-lists', desc: 'A task’s title' }),
      hint: msg('Write the first list, climb out of it with `^`, and write the second.', {
        id: 'emmet.course.two-lists.hint',
        desc: 'A task’s hint',
      }),
    },
    'nav>ul>li^^footer': {
      label: msg('Two levels up', { id: 'emmet.course.two-up', desc: 'A task’s title' }),
      hint: msg('Each `^` climbs one level. You can type several in a row.', {
        id: 'emmet.course.two-up.hint',
        desc: 'A task’s hint',
      }),
    },
    'main>section>h2^aside>p': {
      label: msg('A section and a side note', { id: 'emmet.course.aside', desc: 'A task’s title' }),
      hint: msg('`aside` is beside `section`, and both are inside `main`. So climb only one level.', {
        id: 'emmet.course.aside.hint',
        desc: 'A task’s hint',
      }),
    },
  };
}

import type { Translator } from '@tetris-elements/i18n';

/** The texts of the chapters on ids, classes, attributes and text, by each task's abbreviation. */
export function contentTexts({ msg }: Translator) {
  return {
    'main#content': {
      chapter: msg('Ids', { id: 'emmet.course.chapter.ids', desc: 'A chapter' }),
      label: msg('An element with an id', { id: 'emmet.course.id', desc: 'A task’s title' }),
      hint: msg('After the tag’s name come `#` and the id, without quotes.', {
        id: 'emmet.course.id.hint',
        desc: 'A task’s hint',
      }),
    },
    'h1#top+p': {
      label: msg('The top of the page', { id: 'emmet.course.top', desc: 'A task’s title' }),
      hint: msg('The id comes right after its element, and only then the `+`.', {
        id: 'emmet.course.top.hint',
        desc: 'A task’s hint',
      }),
    },
    '#app': {
      label: msg('A div without typing div', { id: 'emmet.course.div', desc: 'A task’s title' }),
      hint: msg('You can begin with `#` at once.', { id: 'emmet.course.div.hint', desc: 'A task’s hint' }),
    },
    '#page>nav#menu': {
      label: msg('A page with a menu', { id: 'emmet.course.menu', desc: 'A task’s title' }),
      hint: msg('Each of the two elements has its own `#`. You can leave out `div`, but not `nav`.', {
        id: 'emmet.course.menu.hint',
        desc: 'A task’s hint',
      }),
    },
    'p.intro': {
      chapter: msg('Classes', { id: 'emmet.course.chapter.classes', desc: 'A chapter' }),
      label: msg('An introduction', { id: 'emmet.course.intro', desc: 'A task’s title' }),
      hint: msg('After the tag’s name come a dot and the class.', {
        id: 'emmet.course.intro.hint',
        desc: 'A task’s hint',
      }),
    },
    'button.big.blue': {
      label: msg('Two classes', { id: 'emmet.course.two-classes', desc: 'A task’s title' }),
      hint: msg('In HTML a space separates the classes. In Emmet each has its own dot.', {
        id: 'emmet.course.two-classes.hint',
        desc: 'A task’s hint',
      }),
    },
    '.card>h2.title': {
      label: msg('A card', { id: 'emmet.course.card', desc: 'A task’s title' }),
      hint: msg('Before a dot, too, you can leave out `div`.', {
        id: 'emmet.course.card.hint',
        desc: 'A task’s hint',
      }),
    },
    'ul#todo>.done+.open': {
      label: msg('A to-do list', { id: 'emmet.course.todo', desc: 'A task’s title' }),
      hint: msg(
        'The list has an id, and each of its two children has a class. In a list you can leave out `li`.',
        { id: 'emmet.course.todo.hint', desc: 'A task’s hint' },
      ),
    },
    'td[colspan=2]': {
      chapter: msg('Attributes', { id: 'emmet.course.chapter.attributes', desc: 'A chapter' }),
      label: msg('A wide cell', { id: 'emmet.course.cell', desc: 'A task’s title' }),
      hint: msg(
        'The attribute’s name, `=` and its value go between `[` and `]`, right after the tag’s name.',
        { id: 'emmet.course.cell.hint', desc: 'A task’s hint' },
      ),
    },
    'a[href=/help]': {
      label: msg('A link', { id: 'emmet.course.link', desc: 'A task’s title' }),
      hint: msg('The slash is part of the value.', { id: 'emmet.course.link.hint', desc: 'A task’s hint' }),
    },
    'input[type=email required]': {
      label: msg('A required field', { id: 'emmet.course.required', desc: 'A task’s title' }),
      text: msg('Several attributes fit into one pair of brackets. A space separates them.', {
        id: 'emmet.course.required.text',
        desc: 'A task’s text',
      }),
      hint: msg('`required` has no value, so it needs no `=`.', {
        id: 'emmet.course.required.hint',
        desc: 'A task’s hint',
      }),
    },
    'img[src=cat.png alt="A cat"]': {
      label: msg('A picture of a cat', { id: 'emmet.course.cat', desc: 'A task’s title' }),
      hint: msg('The value of `alt` has a space, so put it in quotes. Mind the capital letter.', {
        id: 'emmet.course.cat.hint',
        desc: 'A task’s hint',
      }),
    },
    'h1{Hello}': {
      chapter: msg('Text', { id: 'emmet.course.chapter.text', desc: 'A chapter' }),
      label: msg('A greeting', { id: 'emmet.course.greeting', desc: 'A task’s title' }),
      hint: msg('The text goes into braces, right after the tag’s name. Mind the capital letter.', {
        id: 'emmet.course.greeting.hint',
        desc: 'A task’s hint',
      }),
    },
    'button.ok{Save}': {
      label: msg('A button with a label', { id: 'emmet.course.button', desc: 'A task’s title' }),
      hint: msg('First the tag’s name, then the class, then the text.', {
        id: 'emmet.course.button.hint',
        desc: 'A task’s hint',
      }),
    },
    'h2{News}+p{Good day}': {
      label: msg('A piece of news', { id: 'emmet.course.news', desc: 'A task’s title' }),
      hint: msg('Each element has its own braces. Inside them, spaces are allowed.', {
        id: 'emmet.course.news.hint',
        desc: 'A task’s hint',
      }),
    },
    'p>{Go}+b{left}': {
      label: msg('Text beside an element', { id: 'emmet.course.bold', desc: 'A task’s title' }),
      text: msg(
        'Braces can also stand alone, without a tag. The text is then a child or a sibling, like an element.',
        { id: 'emmet.course.bold.text', desc: 'A task’s text' },
      ),
      hint: msg('`p` has two children: first a text, then `b`. There is no space between them.', {
        id: 'emmet.course.bold.hint',
        desc: 'A task’s hint',
      }),
    },
  };
}

import type { Translator } from '@tetris-elements/i18n';

/** The texts of the chapters on repeating, numbering and groups, by each task's abbreviation. */
export function repeatsTexts({ msg }: Translator) {
  return {
    'p*2': {
      chapter: msg('Repeating', { id: 'emmet.course.chapter.repeating', desc: 'A chapter' }),
      label: msg('Two paragraphs', { id: 'emmet.course.two-paragraphs', desc: 'A task’s title' }),
      hint: msg('After the element come `*` and how often you want it.', {
        id: 'emmet.course.two-paragraphs.hint',
        desc: 'A task’s hint',
      }),
    },
    'ul>li*3': {
      label: msg('A longer list', { id: 'emmet.course.items', desc: 'A task’s title' }),
      hint: msg('Only `li` repeats, so the `*` comes after it.', {
        id: 'emmet.course.items.hint',
        desc: 'A task’s hint',
      }),
    },
    'tr>td{x}*4': {
      label: msg('A row of a table', { id: 'emmet.course.row', desc: 'A task’s title' }),
      hint: msg('Write one cell with its text, and then repeat it.', {
        id: 'emmet.course.row.hint',
        desc: 'A task’s hint',
      }),
    },
    'nav>a.link*3': {
      label: msg('Three links', { id: 'emmet.course.links', desc: 'A task’s title' }),
      hint: msg('Write one link with its class, and then repeat it. Emmet adds `href` by itself.', {
        id: 'emmet.course.links.hint',
        desc: 'A task’s hint',
      }),
    },
    'h$*3': {
      chapter: msg('Numbering', { id: 'emmet.course.chapter.numbering', desc: 'A chapter' }),
      label: msg('Three headings', { id: 'emmet.course.headings', desc: 'A task’s title' }),
      hint: msg('Type `$` where the number stands. That works in the name of a tag too.', {
        id: 'emmet.course.headings.hint',
        desc: 'A task’s hint',
      }),
    },
    'ul>.item$*3': {
      label: msg('Numbered classes', { id: 'emmet.course.numbered-classes', desc: 'A task’s title' }),
      hint: msg('The `$` is the last character of the class. The `*` comes after it.', {
        id: 'emmet.course.numbered-classes.hint',
        desc: 'A task’s hint',
      }),
    },
    'ol>li{Step $}*4': {
      label: msg('Step by step', { id: 'emmet.course.steps', desc: 'A task’s title' }),
      hint: msg('Here the `$` goes into the braces, after a space.', {
        id: 'emmet.course.steps.hint',
        desc: 'A task’s hint',
      }),
    },
    'p#row$$*3': {
      label: msg('With a zero in front', { id: 'emmet.course.zeros', desc: 'A task’s title' }),
      hint: msg('Type one `$` for each digit. The number is part of the id.', {
        id: 'emmet.course.zeros.hint',
        desc: 'A task’s hint',
      }),
    },
    'b{$@-}*3': {
      label: msg('A countdown', { id: 'emmet.course.countdown', desc: 'A task’s title' }),
      hint: msg('The number is the element’s text. With `@-` after the `$`, Emmet counts down.', {
        id: 'emmet.course.countdown.hint',
        desc: 'A task’s hint',
      }),
    },
    '(dt+dd)*2': {
      chapter: msg('Groups', { id: 'emmet.course.chapter.groups', desc: 'A chapter' }),
      label: msg('Two pairs', { id: 'emmet.course.pairs', desc: 'A task’s title' }),
      hint: msg('Put one pair into parentheses. A `*` after them repeats the whole group.', {
        id: 'emmet.course.pairs.hint',
        desc: 'A task’s hint',
      }),
    },
    '(h2{Part $}+p)*2+hr': {
      label: msg('Two parts and a line', { id: 'emmet.course.parts', desc: 'A task’s title' }),
      hint: msg('`h2` and `p` repeat together. `hr` comes only once, so it stands after the group.', {
        id: 'emmet.course.parts.hint',
        desc: 'A task’s hint',
      }),
    },
    '(ul>.step$)*2+p': {
      label: msg('Lists in a group', { id: 'emmet.course.list-group', desc: 'A task’s title' }),
      hint: msg('The whole list repeats, with its child. A `$` in a group counts the repeats of the group.', {
        id: 'emmet.course.list-group.hint',
        desc: 'A task’s hint',
      }),
    },
    '#shop>(h2{Toy $}+img.new)*2+p{Bye}': {
      label: msg('A small shop', { id: 'emmet.course.shop', desc: 'A task’s title' }),
      text: msg('The last task needs nearly all that you have learnt.', {
        id: 'emmet.course.shop.text',
        desc: 'A task’s text',
      }),
      hint: msg(
        'Build it step by step and check in between: first the `div`, then `h2` and `img` as a repeated group, and last the `p`.',
        { id: 'emmet.course.shop.hint', desc: 'A task’s hint' },
      ),
    },
  };
}

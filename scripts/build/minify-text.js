// Both functions only drop what a browser ignores, so that the build behaves like the tested source.

/** Stands for a `${}` while the texts of a template are minified as one. */
export const HOLE = '\uE000';
const KEPT = '\uE001';

const CSS_COMMENT_OR_LITERAL = /\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^"')]*\)/g;

export function minifyCss(css) {
  const literals = [];
  return css
    .replace(CSS_COMMENT_OR_LITERAL, (match) => {
      if (match.startsWith('/*')) return '';
      literals.push(match);
      return KEPT;
    })
    .replace(/[ \t\r\n]+/g, ' ')
    .replace(/ ?([{};,>]) ?/g, '$1')
    .replace(/([:(]) | (\))/g, '$1$2')
    .replace(/(?<=[ :,(])0\.(?=\d)/g, '.')
    .replaceAll(';}', '}')
    .trim()
    .replaceAll(KEPT, () => literals.shift());
}

const HTML_COMMENT_TAG_OR_BREAK = /<!--[^]*?-->|<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>|[ \t\r]*\n[ \t\r\n]*/gi;

/** A line break between words or tags is a visible space, so it becomes one and is not dropped. */
export function minifyHtml(html) {
  if (/<(pre|textarea|script|style)\b/i.test(html)) return html;
  return html.replace(HTML_COMMENT_TAG_OR_BREAK, (match) => {
    if (match.startsWith('<!--')) return match.includes(HOLE) ? match : '';
    if (!match.startsWith('<')) return ' ';
    return match.replace(/("[^"]*"|'[^']*')|\s+/g, (_, quoted) => quoted ?? ' ').replace(/ >$/, '>');
  });
}

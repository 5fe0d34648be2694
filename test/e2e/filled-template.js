/** A template for translators in which each text is its own English. */
export function filledTemplate(template, lang) {
  return template
    .replace('target-language=""', `target-language="${lang}"`)
    .replace(/<source>(.*?)<\/source>\s*<target>/gs, '$&$1');
}

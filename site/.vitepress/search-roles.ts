import type { Plugin } from 'vite';

/** VitePress calls its search dialog a button, nests a link in each option, and labels elements that take no label. */
const CORRECTIONS: [RegExp, string][] = [
  [/role="button".*?aria-haspopup="listbox"/s, 'role="dialog" aria-modal="true"'],
  [/(:id="'localsearch-item-.*?role="option")\s*>\s*<a/s, 'role="none"><a $1'],
  [/<kbd(?= :aria-label)/g, '<kbd role="img"'],
  [/:aria-label="\[\.\.\.p\.titles.*/, ''],
];

/** Corrects the roles in the source of the search. If a new version of VitePress has other markup, the build fails. */
export const searchRoles = (): Plugin => ({
  name: 'search-roles',
  enforce: 'pre',
  transform: {
    filter: { id: /VPLocalSearchBox\.vue$/ },
    handler(source) {
      return CORRECTIONS.reduce((code, [wrong, right]) => {
        if (!code.match(wrong)) this.error(`The search no longer has ${wrong}.`);
        return code.replace(wrong, right);
      }, source);
    },
  },
});

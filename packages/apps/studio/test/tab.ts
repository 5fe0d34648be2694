import { render } from 'lit';
import sinon from 'sinon';
import { mount, rendered } from '../../../../test/harness/index.js';
import { Translator } from '../../../shared/i18n/src/index.js';
import { baseBox, baseStyles } from '../../../shared/ui/src/theme/index.js';
import { studioStyles } from '../src/studio.styles.js';

/** One of the tabs that take a lesson, with the studio's theme. */
export async function mountTab(tag, lesson, lang = 'en', properties = { lesson }) {
  const context = { t: new Translator(lang), theme: 'bib', scale: 100 };
  const tab = Object.assign(document.createElement(tag), properties, { context });
  const root = (await mount('<div></div>')).attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [baseStyles.styleSheet, studioStyles.styleSheet];
  render(baseBox(context, tab), root);
  await rendered();
  return tab;
}

/** The files that the page offers from now on. None reaches the disk. */
export function catchDownloads() {
  const files = [];
  const addresses = sinon.spy(URL, 'createObjectURL');
  sinon.stub(HTMLAnchorElement.prototype, 'click').callsFake(function () {
    const [content] = addresses.lastCall.args;
    files.push(new File([content], this.download, { type: content.type }));
  });
  return files;
}

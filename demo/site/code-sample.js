import './code-sample.css';
import { say } from './language.js';

const TOKENS = {
  comment: /\/\/.*|\/\*[^]*?\*\/|<!--[^]*?-->/,
  string: /'[^'\n]*'|"[^"]*"/,
  tag: /<\/?[a-zA-Z][\w-]*|--[\w-]+/,
  keyword: /\b(?:class|const|export|extends|for(?= )|from(?= )|function|if|import|let|new|return)\b/,
};
const ANY_TOKEN = new RegExp(
  `${Object.values(TOKENS)
    .map(({ source }) => `(${source})`)
    .join('|')}|\\w+|[^]`,
  'g',
);

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

function coloured(code) {
  return [...code.matchAll(ANY_TOKEN)].map(([text, ...groups]) => {
    const className = Object.keys(TOKENS)[groups.findIndex(Boolean)];
    return className ? create('span', { className, textContent: text }) : text;
  });
}

/** Shows its text, or its `code` property, in colour, under its `label` and with a button that copies it. */
class CodeSample extends HTMLElement {
  static observedAttributes = ['label'];

  #code = create('code');
  #caption = create('span');
  // It may scroll sideways, so the keyboard must reach it.
  #listing = create('pre', { tabIndex: 0, role: 'group' });
  #copy = create('button', { type: 'button', ariaLive: 'polite', onclick: () => this.#copyCode() });

  set code(code) {
    this.#code.replaceChildren(...coloured(code));
    this.#code.normalize();
    this.#copy.textContent = say('Copy', 'Kopieren');
  }

  connectedCallback() {
    if (this.contains(this.#code)) return;
    const bar = create('div');
    bar.append(this.#caption, this.#copy);
    this.#listing.append(this.#code);
    this.code = this.textContent;
    this.#showLabel();
    this.replaceChildren(bar, this.#listing);
  }

  attributeChangedCallback() {
    this.#showLabel();
  }

  #showLabel() {
    const label = this.getAttribute('label') ?? this.getAttribute('of');
    this.#caption.textContent = this.#listing.ariaLabel = label;
  }

  async #copyCode() {
    try {
      await navigator.clipboard.writeText(this.#code.textContent);
      this.#copy.textContent = say('Copied', 'Kopiert');
    } catch {
      // Without HTTPS there is no clipboard.
      getSelection().selectAllChildren(this.#code);
      this.#copy.textContent = say('Press Ctrl+C', 'Drücke Strg+C');
    }
  }
}

customElements.define('code-sample', CodeSample);

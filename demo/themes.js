import 'tetris-elements';
import { THEME_NAMES } from '@tetris-elements/page';
import { BLOCK_TOKENS } from '@tetris-elements/tetris-ui/blocks';
import { TOKENS } from '@tetris-elements/ui/theme';

const ALL_TOKENS = { ...TOKENS, ...BLOCK_TOKENS };
const form = document.querySelector('form');
const base = document.querySelector('#base');
const app = document.querySelector('tetris-app');
const inputs = new Map();

function themeValue(name) {
  const values = ALL_TOKENS[name];
  return values[THEME_NAMES.indexOf(base.value)] || values[0];
}

/** A colour well for a token that is a plain colour in every theme, else a text box. */
function addInput(name) {
  const isColour = ALL_TOKENS[name].every((value) => /^(#\w{6})?$/.test(value));
  const input = Object.assign(document.createElement('input'), { type: isColour ? 'color' : 'text' });
  input.spellcheck = false;
  const label = document.createElement('label');
  label.append(name, input);
  const group = !isColour ? '#shapes' : name in BLOCK_TOKENS ? '#pieces' : '#colours';
  form.querySelector(group).append(label);
  inputs.set(name, input);
}

function show() {
  const declarations = [];
  for (const [name, input] of inputs) {
    const property = `--tetris-${name}`;
    // The browser drops what is no value at all, so the CSS handed out is always well formed.
    app.style.removeProperty(property);
    if (input.value !== themeValue(name)) app.style.setProperty(property, input.value);
    const value = app.style.getPropertyValue(property);
    if (value) declarations.push(`  ${property}: ${value};`);
  }
  const body = declarations.join('\n') || '  /* What you change appears here. */';
  document.querySelector('#css').code = `:root {\n${body}\n}`;
  document.querySelector('#tag').code = `<tetris-app theme="${base.value}"></tetris-app>`;
}

function startOver() {
  for (const [name, input] of inputs) input.value = themeValue(name);
  app.theme = base.value;
  app.send({ type: 'configure', settings: { theme: null } });
  show();
}

base.append(...THEME_NAMES.map((name) => new Option(name)));
Object.keys(ALL_TOKENS).forEach(addInput);
form.addEventListener('input', ({ target }) => (target === base ? startOver() : show()));
document.querySelector('#undo').addEventListener('click', startOver);
startOver();

import 'tetris-elements';
import { THEME_NAMES } from '@tetris-elements/ui/page';
import { keepDraft, readDraft } from './theme-editor/drafts.js';
import { say } from './shared/language.js';
import { weakPairs } from './theme-editor/contrast.js';
import { addField, showFault, showWeakPairs } from './theme-editor/fields.js';
import { styleSheetFor } from './theme-editor/style-sheet.js';
import { isPieceColour, lookOf, THEME_LABELS, TOKEN_NAMES } from './theme-editor/tokens.js';
import { faultIn } from './theme-editor/values.js';

const form = document.querySelector('form');
const base = document.querySelector('#base');
const byRules = document.querySelector('#by-rules');
const app = document.querySelector('tetris-app');
const code = document.querySelector('#code');
const copied = document.querySelector('#copied');
const inputs = TOKEN_NAMES.map((name) => addField(form, name));

// The preview uses the same CSS that the editor shows.
const previewSheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(previewSheet);

/** Each theme has a draft of its own, so a look at another one loses nothing. */
const draftName = () => `theme/${base.value}`;

function show() {
  const look = lookOf(base.value);
  for (const input of inputs) {
    input.disabled = byRules.checked && isPieceColour(input.name);
    if (input.disabled) continue;
    const value = input.value.trim();
    const fault = faultIn(input.name, value);
    showFault(input, fault);
    if (!fault) look[input.name] = value;
  }
  showWeakPairs(weakPairs(look));
  for (const { name, disabled } of inputs) if (disabled) delete look[name];

  const css = styleSheetFor(look);
  // The CSS leaves `contrast` alone, so a look that began there rests on the other dark theme.
  const theme = base.value === 'contrast' ? 'dark' : base.value;
  previewSheet.replaceSync(css);
  app.theme = theme;
  // High contrast, if tried in the preview's settings, would hide the change.
  app.send({ type: 'configure', settings: { theme: null } });
  code.value = `<style>\n${css}\n</style>\n<tetris-app theme="${theme}"></tetris-app>`;
  copied.textContent = '';
}

async function copyCode() {
  try {
    await navigator.clipboard.writeText(code.value);
    copied.textContent = say('Copied', 'Kopiert');
  } catch {
    // Without HTTPS there is no clipboard.
    code.select();
    copied.textContent = say('Press Ctrl+C', 'Drücke Strg+C');
  }
}

function openDraft() {
  const values = { ...lookOf(base.value), ...readDraft(draftName()) };
  for (const input of inputs) input.value = values[input.name];
  show();
}

function keepChanges() {
  const unchanged = lookOf(base.value);
  const changed = inputs.filter(({ name, value }) => value !== unchanged[name]);
  keepDraft(draftName(), Object.fromEntries(changed.map(({ name, value }) => [name, value])));
}

form.addEventListener('input', ({ target }) => {
  keepDraft('theme', { base: base.value, pieces: byRules.checked ? 'by-rules' : 'own' });
  if (target === base) return openDraft();
  keepChanges();
  show();
});
document.querySelector('#copy').addEventListener('click', copyCode);
document.querySelector('#undo').addEventListener('click', () => {
  keepDraft(draftName(), {});
  openDraft();
});

const { base: lastBase, pieces } = readDraft('theme');
byRules.checked = pieces === 'by-rules';
base.append(...THEME_NAMES.map((name) => new Option(THEME_LABELS[name], name, false, name === lastBase)));
openDraft();

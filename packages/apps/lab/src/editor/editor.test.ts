import '@tetris-elements/game';
import { Translator } from '@tetris-elements/i18n';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { html, render } from 'lit';
import sinon from 'sinon';
import { axeFaults, THEMES } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  eventually,
  expect,
  focused,
  freshStorage,
  keyDown,
  keyUp,
  mount,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  textOf,
  typeText,
  until,
  variants,
} from '../../../../../test/harness/index.js';
import { LIMITS } from '../run/index.js';
import './index.js';

const POINTS = 'function points(rows) {\n  let sum = rows * 10;\n  return summ;\n}';
const PROBLEM = { line: 3, text: 'There is no <b>summ</b>.' };

/** Mounts an editor between two buttons, and inside a shadow root with a theme, as the lab does. */
async function mountEditor({ lang = 'en', theme = 'bib', ...properties } = {}) {
  const root = (await mount('<div></div>')).attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [baseStyles.styleSheet];
  const context = { t: new Translator(lang), theme, scale: 100, storage: 'default' };
  const editor = Object.assign(document.createElement('tetris-lab-editor'), { context, ...properties });
  render(baseBox(context, html`<button>Before</button>${editor}<button>After</button>`), root);
  root.firstElementChild.style.background = 'var(--_surface)';
  await rendered();
  return editor;
}

async function set(editor, properties) {
  Object.assign(editor, properties);
  await rendered();
}

async function pressWith(modifier, key) {
  await keyDown(modifier);
  await pressKeys(key);
  await keyUp(modifier);
}

function paste(editor, text) {
  const event = new Event('paste', { bubbles: true, cancelable: true });
  event.clipboardData = { getData: () => text };
  field(editor).dispatchEvent(event);
  return rendered();
}

const field = (editor) => editor.shadowRoot.querySelector('[role=textbox]');
const markedText = (editor) => shown('.problem-line', editor)?.textContent;
const suggested = (editor) => all('.cm-completionLabel', editor).map((label) => label.textContent);
const description = (editor) =>
  field(editor)
    .getAttribute('aria-describedby')
    .split(' ')
    .map((id) => editor.shadowRoot.getElementById(id).textContent)
    .join(' ');

/** Mounts an editor, and types at the end of the second line. */
async function typeInto(code, text, properties) {
  const editor = await mountEditor({ kind: 'bot', code, ...properties });
  editor.goToLine(2);
  await pressKeys('End');
  await typeText(text);
  return editor;
}

describe('the editor', () => {
  it('indents, adds no bracket of its own and reports each edit', async () => {
    const editor = await mountEditor();
    const changes = record(editor, 'code-change');
    editor.focus();
    await typeText('if (a) {');
    await pressKeys('Enter');
    await typeText('b("c");');
    await pressKeys('Enter');
    await typeText('}');
    expect(editor.code).to.equal('if (a) {\n  b("c");\n}');
    expect(changes.at(-1)).to.equal(editor.code);
  });

  it('runs on Ctrl+Enter, and changes nothing', async () => {
    const editor = await mountEditor({ code: POINTS });
    const runs = record(editor, 'code-run');
    editor.focus();
    await pressWith('Control', 'Enter');
    expect([runs.length, editor.code]).to.eql([1, POINTS]);
  });

  it('can undo new code from outside, also after a move in the page, but not its first code', async () => {
    const editor = await typeInto('\n', '1');
    const changes = record(editor, 'code-change');
    await set(editor, { code: 'a\r\nb' });
    editor.parentElement.append(editor);
    await rendered();
    expect([textOf(field(editor)).replace(' ', ''), changes]).to.eql(['ab', []]);
    editor.focus();
    for (let count = 0; count < 3; count++) await pressWith('Control', 'z');
    expect(changes).to.eql(['\n1', '\n']);
  });

  it('works after a move into a frame, and stops observing when that is removed', async () => {
    const editor = await mountEditor({ code: POINTS });
    const frame = await mount('<iframe></iframe>');
    await until(() => frame.contentDocument.readyState === 'complete');
    frame.contentDocument.body.append(editor);
    await editor.updateComplete;
    expect(getComputedStyle(editor.shadowRoot.querySelector('.cm-scroller')).display).to.equal('flex');
    const disconnect = sinon.spy(ResizeObserver.prototype, 'disconnect');
    frame.remove();
    await eventually(() => expect(disconnect.called).to.be.true);
  });

  it('refuses a paste past the limit, says so and keeps the selected code', async () => {
    const editor = await mountEditor({ code: POINTS });
    editor.focus();
    await pressWith('Control', 'a');
    await paste(editor, 'a'.repeat(LIMITS.code + 1));
    const alert = shown('[role=alert]', editor);
    expect(editor.code).to.equal(POINTS);
    expect(textOf(alert)).to.contain('at most 100,000 characters');
    await paste(editor, 'a\n'.repeat(LIMITS.code / 2));
    expect([editor.code.length, textOf(alert)]).to.eql([LIMITS.code, '']);
  });

  it('lets nothing change code that is read-only', async () => {
    const editor = await typeInto(POINTS, 'a', { readOnly: true });
    await paste(editor, 'b');
    await pressKeys('Backspace', 'Enter', 'Tab');
    expect([editor.code, textOf(focused())]).to.eql([POINTS, 'After']);
  });
});

describe('Tab in the editor', () => {
  it('passes through until the pupil writes, then indents, and leaves after Escape', async () => {
    const editor = await mountEditor({ code: 'a' });
    await click('Before');
    await pressKeys('Tab');
    expect(focused()).to.equal(field(editor));
    await pressKeys('Tab');
    expect([editor.code, textOf(focused())]).to.eql(['a', 'After']);
    await click(field(editor));
    await pressKeys('Tab', 'Tab');
    await pressWith('Shift', 'Tab');
    expect(editor.code).to.equal('  a');
    await pressKeys('Escape', 'Tab');
    expect([editor.code, textOf(focused())]).to.eql(['  a', 'After']);
  });

  it('indents in the line that a problem has led to', async () => {
    const editor = await mountEditor({ code: 'a\nb' });
    editor.goToLine(2);
    await pressKeys('Tab');
    expect(editor.code).to.equal('a\n  b');
  });
});

describe('the keys of the editor', () => {
  it('reach neither a game nor the shortcuts of the page', async () => {
    stopClock();
    const game = await mount(`<tetris-game keyboard="page" storage="${freshStorage()}">Game</tetris-game>`);
    const editor = await mountEditor();
    editor.focus();
    game.send({ type: 'start' });
    const { piece } = game.state;
    const keys = record(document, 'keydown');
    await pressKeys('p', 'Space', 'ArrowLeft', 'ArrowUp', 'Enter', 'Escape');
    expect([game.state.status, game.state.piece, keys.length]).to.eql(['playing', piece, 0]);
    field(editor).blur();
    await pressKeys('ArrowLeft');
    expect(game.state.piece).not.to.eql(piece);
  });
});

describe('the keys for a touch screen', () => {
  it('type and undo, and leave the focus in the code', async () => {
    const editor = await mountEditor();
    // The test's browser has a mouse, so it would not show them.
    editor.shadowRoot.querySelector('.keys').style.display = 'flex';
    editor.focus();
    const blurs = record(field(editor), 'blur');
    for (const name of ['(', '[', ']', ';', ')']) await click(name);
    expect(editor.code).to.equal('([];)');
    await click('Undo');
    expect(editor.code).not.to.contain(')');
    await click('Redo');
    expect([editor.code, blurs]).to.eql(['([];)', []]);
  });
});

describe('a problem in the editor', () => {
  it('shows its text, and follows its line until there is another', async () => {
    const editor = await mountEditor({ code: POINTS, problem: PROBLEM, lang: 'de' });
    expect(shown('.problem-text', editor).textContent).to.equal(PROBLEM.text);
    editor.goToLine(3);
    await pressKeys('Enter', 'End', 'Backspace', 'Enter');
    await set(editor, { problem: { ...PROBLEM } });
    expect(markedText(editor)).to.equal('  return summ');
    expect(description(editor)).to.contain(`Zeile 4: ${PROBLEM.text}`);
    editor.goToLine(3);
    await typeText('x');
    expect(markedText(editor)).to.equal('  xreturn summ');
    await set(editor, { problem: undefined });
    expect([markedText(editor), field(editor).getAttribute('aria-invalid')]).to.eql([undefined, 'false']);
  });

  it('marks no other line when its own is gone, and comes back with undo', async () => {
    const editor = await mountEditor({ code: POINTS, problem: PROBLEM });
    await set(editor, { code: 'a\nb\nc\nd' });
    expect(markedText(editor)).to.equal(undefined);
    editor.focus();
    await pressWith('Control', 'z');
    expect(markedText(editor)).to.equal('  return summ;');
  });

  it('is scrolled into view, and is at the last line if it names a later one', async () => {
    const editor = await mountEditor({ code: `${'a\n'.repeat(300)}end` });
    editor.style.height = '300px';
    await set(editor, { problem: { line: 999, text: 'A bracket is missing.' } });
    await eventually(() => {
      expect(markedText(editor)).to.equal('end');
      const { top, bottom } = editor.getBoundingClientRect();
      expect(shown('.problem-text', editor).getBoundingClientRect().bottom).to.be.within(top, bottom);
    });
  });
});

describe('the suggestions of the editor', () => {
  const BOT = 'export default function bot(view) {\n  \n}';

  for (const [code, text, names] of [
    [BOT, 'view.p', ['placements', 'piece', 'pieces']],
    [BOT, 'view.piece.', ['type', 'cells', 'orientation']],
    [BOT, 'view.placements[0].l', ['lines', 'loses']],
    [BOT, 'const all = view.placements; all.l', ['length']],
    ['function bot(v) {\nfor (const p of v.placements)\n}', ' p.line', ['lines']],
    ['function bot({ placements }) {\n\n}', 'pla', ['placements']],
    ['\nfunction bot(', '{ op', ['opponentBoard']],
    ['function rate(größe) {\n\n}', 'grö', ['größe']],
    ['function bot({ placements }) {\n', 'for (const p of placements) { if (p.li', ['lines']],
    ['\n', 'import { ro', ['roughness']],
  ]) {
    it(`are ${names.join(', ')} for "${text}"`, async () => {
      const editor = await typeInto(code, text);
      await eventually(() => expect(suggested(editor)).to.eql(names));
    });
  }

  it('leave Enter alone until one is chosen', async () => {
    const editor = await typeInto(BOT, 'view.sc');
    await until(() => suggested(editor).length);
    await pressKeys('Enter');
    expect(editor.code).to.match(/view\.sc\n/);
    await typeText('; view.sc');
    await until(() => suggested(editor).length);
    await pressKeys('ArrowDown', 'Enter');
    expect(editor.code).to.contain('view.score\n}');
  });

  it('close at a finished name', async () => {
    const editor = await typeInto(BOT, 'view.piec');
    await until(() => suggested(editor).length);
    await typeText('e');
    await until(() => !suggested(editor).length);
  });

  it('import a helper once', async () => {
    const editor = await typeInto(BOT, '');
    for (const text of ['hol', ' + hei', ' + hol']) {
      await typeText(text);
      await until(() => suggested(editor).length);
      await pressKeys('Tab');
    }
    expect(editor.code).to.equal(
      `import { heights, holes } from 'tetris-elements/bots';\n\n${BOT.replace('  ', '  holes + heights + holes')}`,
    );
  });

  it('have nothing of a bot for a plain function', async () => {
    const editor = await typeInto('function f(holder) {\n\n}', 'hol', { kind: 'code' });
    await eventually(() => expect(suggested(editor)).to.eql(['holder']));
  });
});

describe('the editor for everyone', () => {
  for (const theme of variants(THEMES)) {
    it(`passes axe in German in the theme ${theme}, with a problem and suggestions`, async () => {
      const code = `function bot(view) {\n  if (f('a', 1)) /* b */\n}`;
      const editor = await typeInto(code, ' view.p', {
        theme,
        lang: 'de',
        problem: { line: 2, text: 'Nein' },
      });
      await until(() => suggested(editor).length);
      await pressKeys('ArrowDown');
      expect(shown('[role=listbox]', editor).getAttribute('aria-label')).to.equal('Vorschläge');
      expect(textOf(shown('[role=option]', editor))).to.contain('Alle Plätze');
      expect(await axeFaults(editor)).to.eql([]);
    });
  }
});

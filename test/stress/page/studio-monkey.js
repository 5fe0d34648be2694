// The monkey of the studio.
import { oneIn, pick } from './chance.js';
import { anyControl, files, fill, HANDS } from './hands.js';
import { check } from './invariants.js';
import { aimAt, all, around, click, dialogName, nameOf, openModals, reachable, WAYS_OUT } from './screen.js';
import { scroll } from './sight.js';
import { stepsOf } from './steps.js';
import { auditWork, inTab, noteWork } from './studio-work.js';
import { activation, settle } from './world.js';

const MOST_BOTS = 100;

const SAMPLES = { write: 'lesson-v1.json', results: 'hand-in-v1.json' };

const currentTab = () =>
  all('[role=tabpanel]:not([hidden])').find(({ parentNode }) => parentNode.localName === 'main').id;

const CODE = [
  'export default ({ placements }) => placements[0];',
  'export default ({ placements }) => placements[999];',
  'export default () => { throw new Error("A bot’s own error"); };',
  'export default (',
  'postMessage({ type: "error", reason: "unsupported_rules" });',
];

/** What the fields of a task and a contest take. */
const VALID_TEXTS = ['1', '2', '4', 'I', 'IOT', 'Woche 1'];

// Each would wait for a person.
window.print = () => dispatchEvent(new Event('afterprint'));
navigator.clipboard.writeText = async () => {};

for (const { textContent, id } of document.querySelectorAll('script.sample'))
  files.push(new File([textContent], id));
files.push(...CODE.map((code, index) => new File([code], `pupil-${index}.js`)));

async function clickOn(selector, where) {
  const button = reachable(selector).find(aimAt);
  check(button, `Stuck: the studio shows no ${selector} ${where}.`);
  activation.isActive = true;
  click(button);
  await settle();
}

async function closeDialogs() {
  for (let clicks = 0; openModals().length; clicks++) {
    check(clicks < 5, 'Stuck: the studio keeps a dialog open, whatever is clicked.');
    await clickOn(WAYS_OUT, 'in its dialog');
  }
}

/** A bot that is being tried may finish at any moment, and its replay then opens. */
async function press(selector, where) {
  await closeDialogs();
  await clickOn(selector, where);
}

async function openTab(tab) {
  await press(`#${tab}-tab`, 'above its tabs');
  check(currentTab() === tab, `Stuck: the studio does not turn to "${tab}".`);
}

const PROBES = {
  async 'way to write'() {
    await openTab('write');
    if (inTab('editor', 'tetris-studio-preview').length) await press('#back', 'above the lesson');
    const before = inTab('editor', 'nav li').length;
    await press(before ? '.tasks .adding button' : '.first-steps button', 'that adds a task');
    check(inTab('editor', 'nav li').length === before + 1, 'Stuck: the studio adds no task.');
  },

  async 'way to a bot'() {
    await openTab('arena');
    if (inTab('arena', 'tetris-studio-bot-match').length) await press('.leave-match', 'above the match');
    const before = inTab('arena', '.bot-list li').length;
    if (before === MOST_BOTS) return;
    await press('.bot-list .adding > button', 'that adds a bot');
    check(inTab('arena', '.bot-list li').length === before + 1, 'Stuck: the studio adds no bot.');
  },
};

/** Replaces all that the code editor holds, and gives the new code. */
function pasteOver(editor, code) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', code);
  editor.focus({ preventScroll: true });
  editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', ctrlKey: true, cancelable: true }));
  editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  return code;
}

const STUDIO_ACTS = {
  /** Most of the studio's buttons have no name of their own, and `click` would seldom come to each. */
  button() {
    const isInTab = (button) => around(button).some(({ role }) => role === 'tabpanel');
    const button = pick(reachable('button:not([role=gridcell])').filter(isInTab));
    if (button) click(button);
    return button?.textContent.trim().replace(/\s+/g, ' ') || (button?.ariaLabel ?? 'nothing');
  },

  type() {
    const field = anyControl('textarea, input[name]:not([type]), .cm-content');
    if (field?.matches('.cm-content')) return `code ${pasteOver(field, pick(CODE))}`;
    if (field) fill(field, pick(VALID_TEXTS));
    return field ? `${nameOf(field)} ${field.value}` : 'nothing';
  },

  /** Drops the sample that suits the tab, or any file. */
  file() {
    const sample = files.find(({ name }) => name === SAMPLES[currentTab()]);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(sample && !oneIn(4) ? sample : pick(files));
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    return dataTransfer.files[0].name;
  },

  scroll: () => scroll(),
};

const SCREENS = {
  'studio trial': 'tetris-studio-preview',
  'studio match': 'tetris-studio-bot-match',
  'studio results table': 'table[role=grid]',
  'studio standings': '.contest table',
};

export const run = stepsOf({
  acts: { ...HANDS, ...STUDIO_ACTS },
  weights: { click: 25, button: 40, type: 10, file: 4, key: 12, time: 8, jump: 1, scroll: 1 },
  probes: PROBES,
  audit: auditWork,
  screens() {
    const shown = all(Object.values(SCREENS).join()).filter((element) => element.checkVisibility());
    return [
      `studio ${currentTab()}`,
      ...openModals().map((dialog) => dialogName(dialog).replace(/^studio/, `studio ${currentTab()}`)),
      ...Object.keys(SCREENS).filter((name) => shown.some((element) => element.matches(SCREENS[name]))),
    ];
  },
  figures: () => [inTab('editor', 'nav li').length, inTab('arena', '.bot-list li').length],
  beforeReload: noteWork,
});

// The monkey of the studio.
import { oneIn, pick } from './chance.js';
import { anyControl, files, fill, HANDS, pasteOver } from './hands.js';
import { all, around, click, dialogName, nameOf, openModals, reachable, shownAmong } from './screen.js';
import { scroll } from './sight.js';
import { stepsOf } from './steps.js';
import { auditHiding, currentTab, drop, pressKey, ROUTES, sample, shownContest } from './studio-routes.js';
import { auditWork, inTab, noteWork } from './studio-work.js';

const SAMPLES = {
  write: ['lesson-v1', 'lesson-v4', 'lesson-v4-teacher'],
  results: ['hand-in-v1', 'hand-in-v3', 'results-v1', 'results-v2', 'tournament'],
  arena: ['arena-v3'],
  projector: ['arena-v3', 'tournament'],
};

const SHOW_KEYS = [
  ' ',
  ' ',
  'PageDown',
  'PageDown',
  'PageUp',
  'p',
  '+',
  '-',
  'Home',
  'End',
  'f',
  '?',
  'Escape',
];

const CODE = [
  'export default ({ placements }) => placements[0];',
  'export default ({ placements }) => placements[999];',
  'export default () => { throw new Error("A bot’s own error"); };',
  'export default (',
  'function points(rows) { return rows * 10; }',
  'postMessage({ type: "error", reason: "unsupported_rules" });',
];

/** What the fields of a task and a contest take. */
const VALID_TEXTS = ['1', '2', '4', 'I', 'IOT', 'Woche 1', 'ul>li*3', 'points(1)'];

// Each would wait for a person.
window.print = () => dispatchEvent(new Event('afterprint'));
navigator.clipboard.writeText = async () => {};

for (const { textContent, id } of document.querySelectorAll('script.sample'))
  files.push(new File([textContent], id));
files.push(...CODE.map((code, index) => new File([code], `pupil-${index}.js`)));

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

  /** Drops a sample that suits the tab, or any file. */
  file() {
    const names = SAMPLES[currentTab()];
    return drop(names && !oneIn(4) ? sample(`${pick(names)}.json`) : pick(files));
  },

  remote: () => (all('tetris-studio-show').length ? pressKey(pick(SHOW_KEYS)) : 'nothing'),

  scroll: () => scroll(),
};

const SCREENS = {
  'studio trial': 'tetris-studio-preview',
  'studio match': 'tetris-studio-bot-match',
  'studio results table': 'table[role=grid]',
  'studio ranking': 'table[aria-labelledby=ranking]',
  'studio standings': '.contest table',
  'studio knockout': '.contest .duels',
  'contest running': '.contest progress',
  'contest stopped': '.contest #status + button',
  'emmet form': '.answered [name=answer]',
  'code form': '.answered [name=calls]',
  'bot form': '.answered [name=rounds]',
  'projector list': '.entry[data-id]',
};

export const run = stepsOf({
  acts: { ...HANDS, ...STUDIO_ACTS },
  weights: { click: 25, button: 40, type: 10, file: 4, key: 12, remote: 6, time: 8, jump: 1, scroll: 1 },
  routes: ROUTES,
  async audit() {
    await auditWork();
    auditHiding();
  },
  screens: () => [
    `studio ${currentTab()}`,
    ...openModals().map((dialog) => dialogName(dialog).replace(/^studio/, `studio ${currentTab()}`)),
    ...shownAmong(SCREENS),
    ...all('tetris-studio-lessons').map(() => 'lesson list'),
    ...all('dialog[data-scene]').map(({ dataset }) => `show ${dataset.scene}`),
    ...(currentTab() === 'arena' && shownContest()?.isHidden ? ['contest hidden'] : []),
  ],
  figures: () => [inTab('editor', 'nav li').length, inTab('arena', '.bot-list li').length],
  beforeReload: noteWork,
});

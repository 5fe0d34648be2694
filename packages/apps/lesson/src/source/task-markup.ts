// Finds a lesson's `<tetris-task>` elements and their content, also after a page's editor has rewritten the markup.

const TASK = 'tetris-task';
const LESSON = 'tetris-lesson';

/** A task that is in no lesson sends `change` here when it enters or leaves a page. */
export const outsideTasks = new EventTarget();

/** The browser ends a lesson at a `</p>` that an editor has put in, and its tasks then stand outside it. */
export function isOutsideLesson(task: Element): boolean {
  return !task.closest(LESSON);
}

/** The tasks at any depth in the lesson, and those outside any lesson from there to the next one. */
export function taskElementsOf(lesson: Element): Element[] {
  const all = [...(lesson.getRootNode() as ParentNode).querySelectorAll(`${LESSON}, ${TASK}`)];
  let latest = all.find(({ localName }) => localName === LESSON);
  return all.filter((element) => {
    if (element.localName === TASK) return (element.closest(LESSON) ?? latest) === lesson;
    latest = element;
    return false;
  });
}

/** The text without that of nested tasks. A task that was not closed contains the following ones. */
export function ownText(node: Node): string {
  return ownChildren(node)
    .map((child) => (child.nodeType === Node.TEXT_NODE ? child.textContent : ownText(child)))
    .join('');
}

/** Whether a task holds elements of the page, and not only text. */
export function hasMarkup(task: Element): boolean {
  return ownChildren(task).some(({ nodeType }) => nodeType === Node.ELEMENT_NODE);
}

/** A text that begins on a line of its own is indented like the markup around it. That indentation is removed. */
export function withoutIndent(text: string): string {
  if (!/^[ \t]*\n/.test(text)) return text;
  const lines = text.trimEnd().split('\n').slice(1);
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indent)).join('\n');
}

/** A slot can show only a child of the lesson, and only with all that it holds. */
export function canBeSlotted(task: Element): boolean {
  const first = [...task.childNodes].find((node) => !isWhiteSpace(node));
  return task.parentElement?.localName === LESSON && !task.querySelector(TASK) && first?.nodeName !== 'BR';
}

/** A copy of a task's own content, without the empty lines that an editor has put around it. */
export function copyOfContent(task: Element): Node[] {
  const nodes = ownChildren(task).map(copyOf);
  while (nodes.length && isEmpty(nodes[0]!)) nodes.shift();
  while (nodes.length && isEmpty(nodes.at(-1)!)) nodes.pop();
  return nodes;
}

function ownChildren(node: Node): Node[] {
  return [...node.childNodes].filter(
    ({ nodeName }) => !/^(tetris-task|script|noscript|style|#comment)$/i.test(nodeName),
  );
}

function copyOf(node: Node): Node {
  const copy = node.cloneNode();
  // The lesson's own elements have ids too.
  if (copy.nodeType === Node.ELEMENT_NODE) (copy as Element).removeAttribute('id');
  for (const child of ownChildren(node)) copy.appendChild(copyOf(child));
  return copy;
}

function isWhiteSpace(node: Node): boolean {
  return node.nodeName === '#text' && !node.textContent!.trim();
}

function isEmpty(node: Node): boolean {
  return isWhiteSpace(node) || (/^(BR|P|DIV)$/.test(node.nodeName) && [...node.childNodes].every(isEmpty));
}

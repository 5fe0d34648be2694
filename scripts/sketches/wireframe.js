/** Runs in the page: the boxes and lines of text of the open dialog, or else of the card, or else of the page. */
export function outline() {
  const within = (node) => [
    node,
    ...[...(node.assignedNodes?.({ flatten: true }) ?? (node.shadowRoot ?? node).childNodes)].flatMap(within),
  ];
  const everything = within(document.body);
  const frame =
    everything.find((node) => node.matches?.('dialog[open]:focus-within')) ??
    everything.find((node) => node.matches?.('dialog[open]')) ??
    everything.find((node) => node.matches?.('[part=card]')) ??
    document.body;
  const boxOf = ({ x, y, width, height }) => [x, y, width, height].map(Math.round);
  const KINDS = {
    block: '[part~=block]',
    control: 'button, input, select, textarea',
    panel: '.box, .panel, [part=field], [part~=group], .picture, canvas, .cm-editor',
  };

  /** A list that scrolls has items above and below what it shows. */
  function isScrolledAway(element) {
    const { top, height } = element.getBoundingClientRect();
    for (let list = element.parentElement; list; list = list.parentElement) {
      if (getComputedStyle(list).overflowY !== 'auto') continue;
      const shown = list.getBoundingClientRect();
      return height > 0 && (top + height / 2 < shown.top || top + height / 2 > shown.bottom);
    }
    return false;
  }
  function isOnShow(node) {
    const element = node instanceof Element ? node : node.parentElement;
    return !element || !(element.closest('details:not([open]) > :not(summary)') || isScrolledAway(element));
  }

  const shapes = within(frame)
    .filter(isOnShow)
    .flatMap((node) => {
      if (node.nodeType === Node.TEXT_NODE) {
        const range = document.createRange();
        range.selectNode(node);
        const lines =
          node.data.trim() && !node.parentElement?.closest('.visually-hidden')
            ? [...range.getClientRects()]
            : [];
        const spelled = lines.length === 1 && node.parentElement?.closest('button, h2, h3, label, .title');
        return lines.map((line) => ({
          kind: 'text',
          box: boxOf(line),
          text: spelled ? node.data.trim() : '',
        }));
      }
      if (node.matches?.('svg.icon') && node.checkVisibility()) {
        return {
          kind: 'icon',
          box: boxOf(node.getBoundingClientRect()),
          text: node.querySelector('path').getAttribute('d'),
        };
      }
      const kind = Object.keys(KINDS).find((name) => node.matches?.(KINDS[name]) && node.checkVisibility());
      return kind ? { kind, box: boxOf(node.getBoundingClientRect()) } : [];
    });
  return { frame: boxOf(frame.getBoundingClientRect()), shapes, windowHeight: innerHeight };
}

const LEGEND_WIDTH = 300;
const INK = 'fill="none" stroke="#444"';
const PAINTS = { block: 'fill="#bbb"', control: `rx="8" ${INK}`, panel: 'fill="none" stroke="#aaa"' };

const escaped = (text) => text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const rect = ([x, y, width, height], paint) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${paint}/>`;

function draw({ kind, box, text }) {
  const [x, y, width, height] = box;
  if (kind === 'icon') return `<path transform="translate(${x} ${y})" d="${text}" ${INK}/>`;
  if (kind !== 'text') return rect(box, PAINTS[kind]);
  if (!text)
    return rect([x, Math.round(y + height / 3), width, Math.round(height / 3)], 'rx="3" fill="#ddd"');
  return `<text x="${x}" y="${Math.round(y + height * 0.75)}" font-size="${Math.round(height * 0.62)}">${escaped(text)}</text>`;
}

const badge = (x, y, number) =>
  `<circle cx="${x}" cy="${y}" r="12" fill="#006f9e"/><text x="${x}" y="${y + 5}" fill="#fff" text-anchor="middle">${number}</text>`;

/** An SVG of an `outline`, with a numbered legend for `labels`, each a `{box, text}`. */
export function wireframe(title, { frame, shapes, windowHeight }, labels) {
  const [left, top, width, height] = frame;
  const legend = labels.flatMap(({ box, text }, index) => {
    const [x, y] = [left + width + 30, top + 24 + 36 * index];
    return [
      badge(Math.round(box.x) - 6, Math.round(box.y) - 2, index + 1),
      badge(x, y, index + 1),
      `<text x="${x + 20}" y="${y + 5}">${escaped(text)}</text>`,
    ];
  });
  const canvas = [left - 16, -8, width + LEGEND_WIDTH, windowHeight + 16];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${canvas.join(' ')}" font-family="sans-serif" font-size="15" fill="#222">`,
    `<title>${title}</title>`,
    rect(canvas, 'fill="#fff"'),
    `<clipPath id="frame">${rect(frame, '')}</clipPath><g clip-path="url(#frame)">`,
    ...shapes.filter(({ box }) => box[1] < top + height).map(draw),
    '</g>',
    rect(frame, `rx="12" stroke-width="2" ${INK}`),
    ...legend,
    '</svg>\n',
  ].join('\n');
}

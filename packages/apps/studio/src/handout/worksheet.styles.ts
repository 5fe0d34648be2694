import { css } from 'lit';

/** The document has these for as long as it has a worksheet. */
export const pageStyles = css`
  @page {
    margin: 16mm 18mm;
  }

  @media print {
    :root,
    :root > body {
      display: block;
      height: auto;
      background: none;
      color-scheme: light;
    }

    body > :not(tetris-studio-worksheet) {
      display: none !important;
    }
  }
`;

export const worksheetStyles = css`
  :host {
    display: none;
    color: #000;
    font:
      11pt / 1.4 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
  }

  @media print {
    :host {
      display: block;
    }
  }

  header,
  section {
    display: flex;
    gap: 8mm;
    justify-content: space-between;
    padding: 0 1mm 5mm;
    break-inside: avoid;
  }

  header {
    align-items: end;
  }

  section {
    border-top: 0.2mm solid;
    padding-top: 5mm;
  }

  h1,
  h2,
  h3,
  p,
  pre {
    margin: 0;
  }

  h1 {
    font-size: 20pt;
    line-height: 1.2;
  }

  h2 {
    font-size: 13pt;
  }

  h3 {
    font-size: 1em;
  }

  .chapter {
    padding: 2mm 1mm 1.5mm;
    font-size: 16pt;
  }

  .number {
    display: inline-block;
    min-width: 1.5em;
    margin-inline-end: 1mm;
    border: 0.4mm solid;
    border-radius: 1.5mm;
    text-align: center;
  }

  .texts {
    display: grid;
    gap: 2.5mm;
    align-content: start;
  }

  .text {
    white-space: pre-line;
  }

  .pieces {
    display: flex;
    flex-wrap: wrap;
    gap: 2mm 4mm;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .pieces li {
    display: grid;
    justify-items: center;
    font-size: 9pt;
  }

  .how {
    padding: 0 1mm 4mm;
  }

  .how,
  .rules {
    font-size: 9.5pt;
  }

  .blank {
    display: flex;
    flex: none;
    gap: 2mm;
    align-items: end;
  }

  header .blank {
    width: 75mm;
  }

  .blank::after {
    flex: 1;
    border-bottom: 0.2mm solid;
    content: '';
  }

  .answered {
    display: block;
  }

  .answered > * + * {
    margin-top: 2.5mm;
  }

  .answered .blank {
    gap: 0;
    min-height: 7.5mm;
  }

  .answered .blank::after {
    border-bottom-style: dotted;
  }

  /* The lines stand beside the starter if that leaves them enough room. */
  .work {
    display: flex;
    flex-wrap: wrap;
    gap: 2.5mm 5mm;
  }

  .work h3 {
    font-size: 9.5pt;
  }

  .lines {
    flex: 1 1 80mm;
  }

  .sides {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8mm;
    align-items: start;
  }

  .hint {
    display: flex;
    gap: 1.5mm;
  }

  .hint b {
    flex: none;
  }

  .answered :is(code, pre),
  .examples {
    font:
      9.5pt / 1.35 ui-monospace,
      Consolas,
      monospace;
    font-variant-ligatures: none;
  }

  .answered .formatted code {
    border: 0.15mm solid #888;
    border-radius: 0.8mm;
  }

  .answered .formatted pre {
    border-inline-start: 0.4mm solid #888;
    padding-block: 0;
  }

  .given {
    margin-top: 1mm;
    border: 0.2mm solid;
    border-radius: 1.5mm;
    padding: 2mm 3mm;
    tab-size: 2;
    white-space: pre-wrap;
  }

  .work .given {
    font-size: 8.5pt;
  }

  .examples {
    display: flex;
    flex-wrap: wrap;
    gap: 2.5mm 10mm;
    align-items: center;
    margin-bottom: 0;
    padding: 0;
    list-style: none;
  }

  .task,
  .examples li,
  .lines {
    break-inside: avoid;
  }

  .grid {
    margin: 0.5mm 1mm;
    vertical-align: middle;
  }

  .grid text {
    fill: #000;
    stroke: none;
    font-size: 0.75px;
    text-anchor: middle;
  }

  .grid .index {
    text-anchor: end;
  }

  table {
    border-spacing: 3mm 0.5mm;
    font-size: 9.5pt;
  }

  svg {
    flex: none;
    overflow: visible;
    fill: none;
    stroke: #000;
  }

  .empty {
    stroke: #888;
    stroke-width: 0.025;
  }

  .filled {
    fill: #aaa;
    stroke-width: 0.06;
  }

  .grid .filled {
    fill: #ccc;
  }

  .walls {
    stroke-width: 0.12;
  }
`;

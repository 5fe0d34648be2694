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
  p {
    margin: 0;
  }

  h1 {
    font-size: 20pt;
    line-height: 1.2;
  }

  h2 {
    font-size: 13pt;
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
    width: 75mm;
  }

  .blank::after {
    flex: 1;
    border-bottom: 0.2mm solid;
    content: '';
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

  .walls {
    stroke-width: 0.12;
  }
`;

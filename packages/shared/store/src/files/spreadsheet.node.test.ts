import { describe, it } from 'node:test';
import { expect } from 'chai';
import { parseCsv, plainCsv } from './spreadsheet.js';

describe('a plain CSV file', () => {
  const lines = [
    ['Name', 'Grade', 'Feedback'],
    ['Müller, Zoë', '66.67', '- "good"\nand quick'],
  ];

  it('is UTF-8 with commas, and changes no cell', async () => {
    const text = Buffer.from(await plainCsv(lines).arrayBuffer()).toString();
    expect(text).to.equal('Name,Grade,Feedback\r\n"Müller, Zoë",66.67,"- ""good""\nand quick"\r\n');
    expect(parseCsv(text)).to.deep.equal(lines);
  });

  it('is also read as a German Excel saves it', () => {
    expect(parseCsv('Name;Note;Gruppe\r\nZoë;66,67;A\r\n;;\r\n')).to.deep.equal([
      ['Name', 'Note', 'Gruppe'],
      ['Zoë', '66,67', 'A'],
    ]);
  });
});

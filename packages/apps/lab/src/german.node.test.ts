import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';

describe('the lab’s German', () => {
  it('says “du” only in the comments of a starter, since the studio shows the rest to teachers', () => {
    const xliff = readFileSync(new URL('../../../../xliff/de.xlf', import.meta.url), 'utf8');
    const units = [...xliff.matchAll(/<trans-unit id="(lab\.[^"]*)".*?<target>(.*?)<\/target>/gs)];
    const personal = units.filter(([, , text]) => /\b(du|dir|dich|dein\w*)\b/i.test(text));
    expect(personal.map(([, id]) => id)).to.have.members(['lab.starter.function', 'lab.starter.loop']);
  });
});

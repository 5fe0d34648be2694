import { describe, it } from 'node:test';
import { expect } from 'chai';
import { fixTyping } from './typing.js';

describe('typing', () => {
  for (const [typed, meant] of [
    ['ul>liôl', 'ul>li^ol'],
    ['p>b^âside', 'p>b^^aside'],
    ['p>bĥr', 'p>b^hr'],
    ['p>bˆp', 'p>b^p'],
    ['p>b⁽i)', 'p>b^(i)'],
    ['p>b{fête}ûl', 'p>b{fête}^ul'],
    ['p[title=“a b”]', 'p[title="a b"]'],
    ['p[title=„a b“ lang=‘de’]', `p[title="a b" lang='de']`],
    ['p[title="a b“', 'p[title="a b"'],
    ['p[title=„', 'p[title="'],
  ]) {
    it(`reads ${typed} as ${meant}`, () => expect(fixTyping(typed)).to.equal(meant));
  }

  for (const typed of ['p{fête', 'p{„Hi“}', 'p[title=fête]', 'p[title="„a“ ]ê"]', 'p.größe', 'p.f\\ête']) {
    it(`leaves ${typed} alone`, () => expect(fixTyping(typed)).to.equal(typed));
  }
});

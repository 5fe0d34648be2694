import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { expand } from './expand.js';
import { checkAnswer } from './check-answer.js';
import { readTasks } from './tasks.js';

const check = (task, answer) => checkAnswer(readTasks([task]).tasks[0], answer);

describe('checkAnswer', () => {
  for (const [what, task, answer] of [
    ['a repeat that is spelled out', 'ul>li*2', 'ul>li+li'],
    ['a group in place of a climb', 'div>p^hr', '(div>p)+hr'],
    ['an implied tag', 'ul>li.item', 'ul>.item'],
    ['an implied tag that is spelled out', '.card', 'div.card'],
    ['default attributes that are spelled out', 'a+img', 'a[href=""]+img[alt src]'],
    ['attributes in another order', 'p#x[lang=de title=y]', 'p[title=y lang=de id=x]'],
    ['classes in another order', 'p.a.b', 'p[class="b  a"]'],
    ['a class given twice', 'p.a', 'p.a.a'],
    ['capitals in the name of a tag or an attribute', 'p[lang=de]+br', 'P[LANG=de]+BR'],
    ['other white space in text', 'p{Good day}', 'p{ Good   day }'],
    ['a space for a line break', 'p{a\nb}', 'p{a b}'],
    ['text as a child', 'p{Hi}', 'p>{Hi}'],
    ['an element that the task wrote into its text', 'p{a<br>b}', 'p>{a}+br+{b}'],
    ['a snippet', 'button[type=submit]', 'btn:s'],
    ['a boolean attribute written with an empty value', 'input[required]', 'input[required=""]'],
    [
      'a boolean attribute that repeats its name',
      'input[type=email required]',
      'input[type=email required=required]',
    ],
    ['a bare boolean attribute', 'input[disabled=disabled]', 'input[disabled]'],
    ['an attribute that the task made boolean', 'p[wide.]', 'p[wide=wide]'],
    ['a boolean attribute that only HTML knows', 'details[open.]', 'details[open]'],
    ['more space beside a tag', 'p>b{Good}+{ day}', 'p>b{Good}+{   day }'],
    ['a space that separates nothing', 'p>b{Good}^p>{a}+br', 'p>b{ Good }^p>{ a }+br'],
    ['a space in text that is a child', 'b{Good }+i{day}', '(b>{Good })+i{day}'],
    ['a curly apostrophe', "p{it's}", 'p{it’s}'],
    ['numbers that are spelled out', 'h$*2', 'h1+h2'],
  ]) {
    it(`accepts ${what}: ${answer}`, () => expect(check(task, answer).kind).to.equal('right'));
  }

  for (const [what, task, answer] of [
    ['a sibling for a child', 'ul>li', 'ul+li'],
    ['elements in another order', 'h1+p', 'p+h1'],
    ['one element too many', 'li*2', 'li*3'],
    ['the wrong implied tag', 'ul>div.item', 'ul>.item'],
    ['a missing default attribute', 'a', 'A'],
    ['other capitals in a class', 'p.note', 'p.Note'],
    ['other capitals in text', 'p{Hi}', 'p{hi}'],
    ['a missing space in text', 'p{a b}', 'p{ab}'],
    ['a missing space after a tag', 'p>b{Good}+{ day}', 'p>b{Good}+{day}'],
    ['a missing space before a tag', 'p{Good }>b{day}', 'p{Good}>b{day}'],
    ['a missing space between two tags', 'p>b{a}+{ }+i{b}', 'p>b{a}+i{b}'],
    ['a missing space within a tag', 'b{Good }+i{day}', 'b{Good}+i{day}'],
    ['a space too many', 'p>{Go}+b{left}', 'p>{Go }+b{left}'],
    ['an empty value for one that repeats its name', 'input[name=name]', 'input[name]'],
    ['another value for a boolean attribute', 'p[contenteditable]', 'p[contenteditable=false]'],
    ['capitals, which bring no default attributes', 'img', 'IMG'],
    ['text in the wrong place', 'p>{a}+b', 'p>b+{a}'],
    ['a tag that is never closed', 'p', 'p/'],
    ['a cell outside its row', 'tr>td', 'td'],
    ['nothing but text', 'p', '{p}'],
  ]) {
    it(`rejects ${what}: ${answer} for ${task}`, () =>
      expect(check(task, answer).kind).to.equal('different'));
  }

  it('shows running text on one line, so that its spaces can be seen', () => {
    expect(expand('p>b{Good}+{ day}').html).to.equal('<p><b>Good</b> day</p>');
    expect(expand('p>{Go}+b{left}').html).to.equal('<p>Go<b>left</b></p>');
  });

  it('names the first fragments that differ', () => {
    const { difference } = check('ul>li+li.b', 'ul>li+li.c');
    expect([difference.sample.source, difference.answer.source]).to.deep.equal([
      '<li class="b">',
      '<li class="c">',
    ]);
  });

  it('tells where the syntax broke', () => {
    expect(check('p', 'ul > li')).to.deep.equal({ kind: 'syntax', at: 2 });
    expect(check('p', 'p[a="b]')).to.deep.equal({ kind: 'syntax', at: 4 });
    expect(check('p', '<p>')).to.deep.equal({ kind: 'syntax', at: 0 });
    expect(check('p', 'a*999*999')).to.deep.equal({ kind: 'syntax', at: 5 });
  });
});

describe('the limits', () => {
  it('take 500 characters and 1,000 elements, and no more', () => {
    expect(expand('p'.repeat(500))).to.have.property('html');
    expect(expand('p'.repeat(501))).to.deep.equal({ problem: 'too-long' });
    expect(expand('!*166')).to.have.property('html');
    expect(expand('!*167')).to.deep.equal({ problem: 'too-large' });
    expect(expand('ul>li*999')).to.have.property('html');
    expect(expand('ul>li*1000')).to.deep.equal({ problem: 'too-large' });
  });

  // Expanding any of the first five would never end.
  for (const abbreviation of [
    'a*999999999999',
    `a*${'9'.repeat(400)}`,
    '(((a*999)*999)*999)*999',
    'a*999>b*999>i*999>u*999',
    '(()*999999)*999999999',
    '!*999',
    '{<b><b>}*999',
  ]) {
    it(`refuse ${abbreviation.slice(0, 30)}`, () =>
      expect(expand(abbreviation).problem).to.equal('too-large'));
  }

  for (const abbreviation of [
    'lorem',
    'p>lorem99999999',
    'LoremRu1-99999999',
    'lorem$@99999999',
    'lor\\em9$$$$$$$$',
  ]) {
    it(`refuse the random text of ${abbreviation}`, () =>
      expect(expand(abbreviation).problem).to.equal('random'));
  }

  it('let through the deepest nesting and the widest numbers that fit', () => {
    expect(expand(`${'p>'.repeat(249)}p`).html.match(/<p>/g)).to.have.length(250);
    expect(expand(`${'('.repeat(249)}p${')'.repeat(249)}`).html).to.equal('<p></p>');
    expect(expand(`p.${'$'.repeat(490)}*1000`).html).to.include(`${'0'.repeat(486)}1000`);
  });

  it("keep Emmet from writing to the page's Object.prototype", () => {
    expect(expand('a[__proto__=x]').problem).to.equal('syntax');
    expect({}).not.to.have.property('value');
  });

  it('give any text either HTML that is its own right answer, or a problem', () => {
    const parts = [
      ...'>+^*()#.[]="\'{}$@-/!\\< ',
      'a',
      'ul',
      'c',
      '9',
      '30',
      'lorem',
      'constructor',
      '${1:x}',
      '😀',
    ];
    const texts = fc.array(fc.constantFrom(...parts), { maxLength: 14 }).map((chosen) => chosen.join(''));
    const holds = (abbreviation) => {
      const sample = expand(abbreviation);
      if (sample.problem)
        return void expect(sample.at ?? 0).to.be.within(0, Math.max(0, abbreviation.length - 1));
      expect(sample.fragments.map(({ source }) => source).join('')).to.equal(sample.html);
      expect(checkAnswer({ abbreviation, sample }, abbreviation).kind).to.equal('right');
    };
    fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 3000 });
  });
});

import { describe, it } from 'node:test';
import { expect } from 'chai';
import { COMMANDS, newCommandIn } from './commands.js';
import { COURSE } from './course.js';
import { LOWER_SYMBOLS, UPPER_SYMBOLS, wordsFor } from './keys.js';
import { readTasks } from './tasks.js';

const { tasks, problems } = readTasks(COURSE);
const words = (abbreviation) => wordsFor(readTasks([abbreviation]).tasks[0]);

describe('the built-in course', () => {
  it('has at least 40 tasks, all valid and all different', () => {
    expect(problems).to.deep.equal([]);
    expect(new Set(tasks.map(({ sample }) => sample.html)).size)
      .to.equal(COURSE.length)
      .and.be.at.least(40);
  });

  it('brings every command of the reference, one at a time and in its order', () => {
    const taught = tasks.flatMap((_, index) => newCommandIn(tasks, index) ?? []);
    expect(taught).to.deep.equal(COMMANDS);
  });
});

describe('the middle keys', () => {
  it('stand in the order of the alphabet, whatever the order of the answer', () => {
    expect(words('ul>li.b*10+a*2')).to.deep.equal(['2', '10', 'a', 'b', 'li', 'ul']);
    expect(words('a*2+li.b*10>ul')).to.deep.equal(['2', '10', 'a', 'b', 'li', 'ul']);
  });

  it('include the tags that the abbreviation only implies', () => {
    expect(words('.box>ul>.item')).to.deep.equal(['box', 'div', 'item', 'li', 'ul']);
  });

  it("spell any teacher's task, together with the symbols", () => {
    const abbreviation = 'a[href="?q=1&r=%20"]{Größe, 5 € 👩🏽‍🏫; 日本語 ~ `x|y` <3}';
    const keys = [...words(abbreviation), ...UPPER_SYMBOLS, ...LOWER_SYMBOLS, ' '];
    const longestFirst = keys.sort((a, b) => b.length - a.length);
    expect(longestFirst.reduce((rest, key) => rest.replaceAll(key, ''), abbreviation)).to.equal('');
    expect(keys).to.include.members(['👩🏽‍🏫', 'Größe', '&']);
  });
});

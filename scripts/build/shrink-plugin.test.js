import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { shrink } from './shrink-plugin.js';

const unchanged = (code) => assert.equal(shrink(code), code);

describe('the build', () => {
  it('drops comments and idle spaces from styles', () => {
    assert.equal(
      shrink("css`\n  /* it's blue */\n  a > b,\n  i {\n    margin: 0.5em ${gap} 10.5em;\n  }\n`"),
      'css`a>b,i{margin:.5em ${gap} 10.5em}`',
    );
  });

  it('keeps the spaces that mean something in styles', () => {
    unchanged('css`a :hover{width:calc(1px + ${a} - 2px);content:"a ,  /* b */"}`');
    unchanged('css`@media (hover) and (width>1px){:is(a) b{background:url(a/*b*/c)}}`');
  });

  it('leaves a style alone whose comment holds a hole', () => unchanged('css`/* ${a} */ b { top: ${c}; }`'));

  it('turns a line break in markup into one space, in nested templates too', () => {
    assert.equal(
      shrink('html`<b\n  title="ä >\n b"\n  @click=${f}\n>x</b><!-- why -->\n  ${html`<i>y</i>\n  z`}`'),
      'html`<b title="ä >\n b" @click=${f}>x</b> ${html`<i>y</i> z`}`',
    );
  });

  it('leaves preformatted markup and other templates alone', () => {
    unchanged('html`<pre>\n  a\n</pre>`');
    unchanged('str`a\n  b`');
  });

  it("drops a message's note and keeps its id", () => {
    assert.equal(shrink("this.msg('Ä', { id: 'a', desc: 'note' })"), "this.msg('Ä', {id: 'a'})");
    unchanged("add('a', { id: 'a', desc: 'b', size: 1 })");
  });
});

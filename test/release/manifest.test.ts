import '../../packages/apps/app/src/course.js';
import '../../packages/apps/emmet/src/index.js';
import { expect, mount } from '../harness/index.js';

const { modules } = await (await fetch(new URL('../../custom-elements.json', import.meta.url))).json();

/** The manifest writes a default as JavaScript does. */
const valueOf = (literal) => JSON.parse(literal.replaceAll("'", '"'));

describe('the manifest', () => {
  for (const { tagName, attributes, members } of modules.flatMap((module) => module.declarations)) {
    it(`has the attributes and the defaults that <${tagName}> has`, async () => {
      const element = await mount(`<${tagName}></${tagName}>`);
      const observed = new Set(element.constructor.observedAttributes.filter((name) => name !== 'id'));
      expect(attributes.map(({ name }) => name)).to.have.members([...observed]);
      for (const { name, default: literal } of members.filter((member) => member.default)) {
        expect(element[name], name).to.equal(valueOf(literal));
      }
    });
  }
});

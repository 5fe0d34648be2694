import { ELEMENTS } from './entries.js';

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** What a template can set. Each type is looked up on the class, so the two can't drift apart. */
function propsOf({ tagName, attributes, members, events }, eventProp) {
  const typeOf = (field) => `Tags['${tagName}']['${field}']`;
  const fields = members
    .filter(({ kind, readonly }) => kind === 'field' && !readonly)
    .map(({ name }) => name);
  const props = new Map([
    ...attributes.map(({ name, fieldName }) => [name, fieldName ? `Text<${typeOf(fieldName)}>` : 'string']),
    ...fields.map((name) => [name, `Text<${typeOf(name)}>`]),
    ...events.map(({ name }) => [eventProp(name), `(event: EventOf<'${name}'>) => void`]),
  ]);
  return `{\n${[...props].map(([name, type]) => `    '${name}'?: ${type};\n`).join('')}  }`;
}

function propsByTag(elements, eventProp) {
  const lines = elements.map((element) => `  '${element.tagName}': ${propsOf(element, eventProp)};`);
  return `${ELEMENTS.map(({ name }) => `import './${name}.js';`).join('\n')}

type Tags = HTMLElementTagNameMap;
type Text<Value> = Value extends number ? Value | \`\${number}\` : Value extends readonly unknown[] ? Value | string : Value;
type EventOf<Name> = Name extends keyof HTMLElementEventMap ? HTMLElementEventMap[Name] : Event;

interface Props {
${lines.join('\n')}
}`;
}

const react = (elements) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${propsByTag(elements, (name) => `on${name}`)}

type Elements = {
  [Tag in keyof Props]: Omit<DetailedHTMLProps<HTMLAttributes<Tags[Tag]>, Tags[Tag]>, keyof Props[Tag]> & Props[Tag];
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}

export {};
`;

const vue = (elements) => `import type { HTMLAttributes, PublicProps } from 'vue';
${propsByTag(elements, (name) => camelCase(`on-${name}`))}

type Components = {
  [Tag in keyof Props]: new () => Tags[Tag] & {
    $props: Omit<HTMLAttributes, keyof Props[Tag]> & PublicProps & Props[Tag];
  };
};

declare module 'vue' {
  interface GlobalComponents extends Components {}
}

export {};
`;

const svelte = (elements) => `import type { HTMLAttributes } from 'svelte/elements';
${propsByTag(elements, (name) => `on${name}`)}

type Elements = {
  [Tag in keyof Props]: Omit<HTMLAttributes<Tags[Tag]>, keyof Props[Tag]> & Props[Tag];
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Elements {}
}

export {};
`;

/** The entries `react`, `vue` and `svelte`: types for templates, and no code. */
export function frameworkTypes(manifest) {
  const elements = manifest.modules.flatMap((module) => module.declarations);
  return Object.entries({ react, vue, svelte }).flatMap(([name, typesOf]) => [
    { fileName: `lib/${name}.d.ts`, code: typesOf(elements) },
    { fileName: `lib/${name}.js`, code: 'export {};\n' },
  ]);
}

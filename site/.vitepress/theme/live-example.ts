import { withBase } from 'vitepress';
import { defineComponent, h, onMounted, useTemplateRef } from 'vue';

/** VitePress opens its search on this key, and does not notice that a text field in a shadow root has it. */
function keepSlash(event: KeyboardEvent): void {
  if (event.key === '/') event.stopPropagation();
}

/** Runs an example's HTML in the page. The scripts that it names, such as `tetris.js`, are the demo's. */
export const LiveExample = defineComponent(
  (props: { code: string }) => {
    const box = useTemplateRef<HTMLElement>('box');
    const [markup, scripts] = split(props.code);

    onMounted(async () => {
      for (const script of scripts) {
        const [, name] = /^<script[^>]* src="(.+?)"/.exec(script) ?? [];
        if (name) await import(/* @vite-ignore */ withBase(`/demo/${name}`));
        else box.value?.append(document.createRange().createContextualFragment(script));
      }
    });

    return () => h('div', { ref: 'box', class: 'live-example', innerHTML: markup, onKeydown: keepSlash });
  },
  { props: ['code'] },
);

/** The markup is in the built page, so that its space is reserved. The scripts run after Vue has taken it over. */
function split(code: string): [markup: string, scripts: string[]] {
  const SCRIPT = /<script\b.*?<\/script>/gs;
  return [code.replace(SCRIPT, ''), code.match(SCRIPT) ?? []];
}

import { useData, withBase } from 'vitepress';
import { defineComponent, h } from 'vue';

/** One of the plain pages in `demo/`, in a frame, with a link that opens it alone. */
export const DemoPage = defineComponent(
  (props: { name: string }) => {
    const { lang, page } = useData();
    return () => {
      const src = withBase(`/demo/${props.name}.html?lang=${lang.value}`);
      const label = lang.value === 'de' ? 'In einem eigenen Tab öffnen' : 'Open in its own tab';
      return h('div', { class: 'demo-page' }, [
        h('iframe', { src, title: page.value.title, allow: 'fullscreen; gamepad; clipboard-write' }),
        h('a', { href: src, target: '_blank' }, label),
      ]);
    };
  },
  { props: ['name'] },
);

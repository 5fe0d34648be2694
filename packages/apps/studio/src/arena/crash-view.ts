import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { changing } from '@tetris-elements/ui/widgets';

/**
 * Names the bot that was running when the tab crashed.
 *
 * @param goOn Continues the contest, if it was one. The bot loses the round of the crash, or plays it again.
 */
export function crashView(
  { msg }: Translator,
  name: string,
  goOn?: (isRepeated: boolean) => void,
): TemplateResult {
  const buttons = html`<div class="actions">
    <button class="primary" @click=${() => goOn?.(false)}>
      ${msg('Continue, and it loses that round', { id: 'arena.crash.continue', desc: 'Button; “it” is a bot' })}
    </button>
    <button @click=${() => goOn?.(true)}>
      ${msg('Repeat that round', { id: 'arena.crash.repeat', desc: 'Button, after a crash' })}
    </button>
  </div>`;
  const words = msg(
    str`The tab crashed while “${name}” was playing. Does a list in that bot grow without end?`,
    {
      id: 'arena.crash',
      desc: 'After a reload; names a bot',
    },
  );
  return html`<section class="box crash">
    <div class="bar">
      <p role="alert">${changing(words)}</p>
      ${goOn ? buttons : nothing}
    </div>
  </section>`;
}

/** Blames neither bot of a match, as either can have crashed the tab. */
export function matchCrashView(
  { msg }: Translator,
  one: string,
  other: string,
  goOn: () => void,
): TemplateResult {
  const text = msg(
    str`The tab crashed in the match between “${one}” and “${other}”. If you continue, each first plays alone, to find the cause. The tab may crash again then.`,
    { id: 'arena.crash.match', desc: 'After a reload; names two bots' },
  );
  return html`<section class="box crash">
    <div class="bar">
      <p role="alert">${changing(text)}</p>
      <button class="primary" @click=${goOn}>
        ${msg('Continue the contest', { id: 'arena.continue', desc: 'Button' })}
      </button>
    </div>
  </section>`;
}

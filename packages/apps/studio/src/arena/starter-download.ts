import { strToU8, zipSync } from 'fflate';
import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { download } from '@tetris-elements/store/files';
import type { BotKit } from '../library.js';

/** By the names of their folders. */
const LANGUAGES = { java: 'Java', csharp: 'C#', python: 'Python' };

/** A button for each language, which saves its starter folder as a zip. */
export function starterDownload({ msg }: Translator, { starters }: BotKit): TemplateResult {
  const save = (folder: string): void => {
    const files = Object.entries(starters)
      .filter(([path]) => path.startsWith(`${folder}/`))
      .map(([path, text]) => [path, strToU8(text)] as const);
    const zip = new Uint8Array(zipSync(Object.fromEntries(files)));
    download(`tetris-bot-${folder}.zip`, new Blob([zip], { type: 'application/zip' }));
  };
  const buttons = Object.entries(LANGUAGES).map(
    ([folder, name]) => html`<button translate="no" @click=${() => save(folder)}>${name}</button>`,
  );
  return html`<div class="adding starters" role="group" aria-labelledby="starters">
    <span id="starters" class="caption">
      ${msg('Download a starter folder. Its bot runs with the arena command.', {
        id: 'arena.starters',
        desc: 'Above the buttons Java, C# and Python',
      })}
    </span>
    ${buttons}
  </div>`;
}

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '@tetris-elements/i18n';
import { storeProblems } from '@tetris-elements/ui/stored';
import { changing } from '@tetris-elements/ui/widgets';
import type { ClassData } from './class-data.js';

/** The choice to keep a class's data on this computer, and a sentence on how long the data stays. */
export function keepSwitch(t: Translator, data: ClassData): TemplateResult {
  const change = ({ target }: Event): void => void data.setKept((target as HTMLInputElement).checked);
  return html`<div class="keep">
    <label>
      <input type="checkbox" aria-describedby="keep-note" .checked=${live(data.isKept)} @change=${change} />
      ${t.msg('Keep on this computer', { id: 'studio.keep', desc: 'Check box; keeps a class’s data' })}
    </label>
    <p id="keep-note" aria-live="polite" class=${data.problem ? 'problem' : 'muted'}>
      ${changing(noteOn(data, t))}
    </p>
  </div>`;
}

function noteOn({ isKept, problem }: ClassData, t: Translator): string {
  const { msg } = t;
  if (problem) {
    const insecure = msg('The studio stores a class’s data only if it is opened as a file or over HTTPS.', {
      id: 'studio.keep.insecure',
      desc: 'Why storing failed',
    });
    const advice = msg('Save a file before you reload or close this tab.', {
      id: 'studio.keep.failed',
      desc: 'Follows the reason why storing failed',
    });
    return `${{ ...storeProblems(t), insecure }[problem]} ${advice}`;
  }
  return isKept
    ? msg('Anyone who opens the studio in this browser can see the class’s data.', {
        id: 'studio.keep.on',
        desc: 'Under the check box studio.keep, while it is ticked',
      })
    : msg('The class’s data survives a reload, and is gone once you close this tab.', {
        id: 'studio.keep.off',
        desc: 'Under the check box studio.keep, while it is not ticked',
      });
}

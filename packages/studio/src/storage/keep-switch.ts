import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '@tetris-elements/i18n';
import { storeProblems } from '@tetris-elements/ui/stored';
import { changing } from '@tetris-elements/ui/widgets';
import type { ClassData } from './class-data.js';

export const keepSwitchStyles = css`
  .keep label {
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: fit-content;
    min-height: var(--_target);
    font-weight: 600;
    cursor: pointer;
  }

  .keep input {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    min-height: 0;
    margin: 0;
    accent-color: var(--_accent);
    cursor: inherit;
  }

  .keep p {
    font-size: 0.9em;
  }
`;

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

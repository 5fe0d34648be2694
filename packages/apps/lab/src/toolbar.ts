import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';

const STOP_ICON = 'M6 6h12v12H6z';

export type Status = 'idle' | 'running' | 'stopped' | 'reset' | 'blocked';

/** An action that is undefined cannot be used at present. */
interface Actions {
  readonly run: (() => void) | undefined;
  readonly stop: (() => void) | undefined;
  /** Null leaves the button out. */
  readonly reset: (() => void) | undefined | null;
  readonly undoReset: (() => void) | undefined;
}

/** Run, Stop, the status and Reset. After Reset, the same button undoes it. */
export function toolbar(
  t: Translator,
  status: Status,
  { run, stop, reset, undoReset }: Actions,
): TemplateResult {
  const { msg } = t;
  const runName = msg('Run', { id: 'lab.run', desc: 'Button that runs the code' });
  const runTitle = msg('Run (Ctrl+Enter)', { id: 'lab.run.title', desc: 'Tooltip of that button' });
  const stopName = msg('Stop', { id: 'lab.stop', desc: 'Button that ends a run' });
  const resetName = undoReset
    ? msg('Bring my code back', { id: 'lab.reset.undo', desc: 'Button that undoes Reset' })
    : msg('Reset', { id: 'lab.reset', desc: 'Button that puts the first code back into the editor' });
  // The second click of a double click would undo the first.
  const handleReset = ({ detail }: MouseEvent): unknown => detail < 2 && (undoReset ?? reset)?.();
  const resetButton = html`<button
    class="reset"
    part="button reset"
    aria-disabled=${!undoReset && !reset}
    @click=${handleReset}
  >
    ${dynamicText(resetName)}
  </button>`;
  // A button with `disabled` would lose the focus.
  return html`<div class="toolbar" part="code-toolbar">
    <button
      class="primary"
      part="button run"
      title=${runTitle}
      aria-keyshortcuts="Control+Enter"
      aria-disabled=${!run}
      @click=${run}
    >
      ${icon(ICONS.play)} ${runName}
    </button>
    <button part="button stop" aria-disabled=${!stop} @click=${stop}>${icon(STOP_ICON)} ${stopName}</button>
    ${reset === null ? nothing : resetButton}
    <p class="status caption" part="status" role="status">${dynamicText(statusText(status, t))}</p>
  </div>`;
}

function statusText(status: Status, { msg }: Translator): string {
  return {
    idle: '',
    running: msg('Your code is running …', { id: 'lab.status.running', desc: 'Under the editor' }),
    stopped: msg('Stopped.', { id: 'lab.status.stopped', desc: 'Under the editor, of a run' }),
    reset: msg('The code is as it was at the beginning.', {
      id: 'lab.status.reset',
      desc: 'Under the editor, after Reset',
    }),
    blocked: msg('You can run your code when the contest is over.', {
      id: 'lab.status.blocked',
      desc: 'Under the editor, in the arena',
    }),
  }[status];
}

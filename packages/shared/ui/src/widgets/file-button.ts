import { html, nothing, type TemplateResult } from 'lit';

type Label = string | TemplateResult;

interface ButtonOptions {
  readonly class?: string;
  readonly disabled?: boolean;
}

interface Picker extends ButtonOptions {
  readonly accept?: string;
  readonly picks: 'file' | 'files' | 'folder';
}

/** A button that lets the player pick a file. The label of the browser's own button is in the browser's language. */
export function fileButton(label: Label, accept: string, onFile: (file: File) => void): TemplateResult {
  return pickerButton(label, { picks: 'file', accept }, ([file]) => onFile(file!));
}

export function filesButton(
  label: Label,
  accept: string,
  onFiles: (files: File[]) => void,
  options?: ButtonOptions,
): TemplateResult {
  return pickerButton(label, { ...options, picks: 'files', accept }, onFiles);
}

/** It gives every file in the folder and in those inside it, each with its `webkitRelativePath`. */
export function folderButton(
  label: Label,
  onFiles: (files: File[]) => void,
  options?: ButtonOptions,
): TemplateResult {
  return pickerButton(label, { ...options, picks: 'folder' }, onFiles);
}

function pickerButton(label: Label, picker: Picker, onFiles: (files: File[]) => void): TemplateResult {
  const pick = (event: Event): void =>
    ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const handleChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Without this, picking the same file again would send no `change`.
    input.value = '';
    if (files.length) onFiles(files);
  };
  // A picker that is closed sends a bubbling `cancel`, which would close a dialog around it.
  const stopCancel = (event: Event): void => event.stopPropagation();
  return html`<button
      part="button import"
      class=${picker.class ?? nothing}
      ?disabled=${picker.disabled}
      @click=${pick}
    >
      ${label}
    </button>
    <input
      type="file"
      hidden
      accept=${picker.accept ?? nothing}
      ?multiple=${picker.picks === 'files'}
      .webkitdirectory=${picker.picks === 'folder'}
      @change=${handleChange}
      @cancel=${stopCancel}
    />`;
}

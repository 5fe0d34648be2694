// The edits that the in-game keyboard makes in a text box.

/** `insert` types a text. The others are the keys that have an icon. */
export type Edit = { readonly insert: string } | 'left' | 'right' | 'erase' | 'clear';

export function applyEdit(input: HTMLInputElement, edit: Edit): void {
  const [start, end] = [input.selectionStart!, input.selectionEnd!];
  // Where an arrow key leads: past one character, or to that end of the selection.
  const left = start === end ? start - lengthOf(/.$/su, input.value.slice(0, start)) : start;
  const right = start === end ? end + lengthOf(/^./su, input.value.slice(end)) : end;
  if (edit === 'clear') input.value = '';
  else if (edit === 'left') input.setSelectionRange(left, left);
  else if (edit === 'right') input.setSelectionRange(right, right);
  else if (edit === 'erase') input.setRangeText('', left, end, 'end');
  else input.setRangeText(edit.insert, start, end, 'end');
  scrollToCaret(input);
}

/** A character may be two code units long. */
function lengthOf(character: RegExp, text: string): number {
  return character.exec(text)?.[0].length ?? 0;
}

/** A browser scrolls to the caret only when a real key moves it. The font gives each character the same width. */
function scrollToCaret(input: HTMLInputElement): void {
  const share = input.selectionStart! / Math.max(1, input.value.length);
  input.scrollLeft = share * input.scrollWidth - input.clientWidth / 2;
}

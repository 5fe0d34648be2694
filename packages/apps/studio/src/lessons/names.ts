import { fileStem } from '@tetris-elements/store/files';
import type { Lesson } from '@tetris-elements/formats';

export function titleOf({ label }: Lesson): string {
  return label || 'Tetris';
}

/** Such as `Week-1-scorm.zip`. */
export function fileNameOf({ label }: Lesson, ending: string): string {
  return (fileStem(label) || 'tetris') + ending;
}

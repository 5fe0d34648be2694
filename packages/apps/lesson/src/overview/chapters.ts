import type { LessonTask } from '@tetris-elements/formats';

/** About how many tasks stand in one column of the list. Only a longer chapter is split between two. */
export const COLUMN_LENGTH = 11;

export interface Chapter {
  /** It is empty for the tasks before the first heading. */
  readonly heading: string;
  readonly indexes: number[];
}

/** A chapter goes from a task with a heading up to the next task whose heading differs. */
export function chaptersOf(tasks: readonly LessonTask[]): Chapter[] {
  const chapters: Chapter[] = [];
  tasks.forEach(({ chapter: heading }, index) => {
    const last = chapters.at(-1);
    if (last && (!heading || heading === last.heading)) last.indexes.push(index);
    else chapters.push({ heading, indexes: [index] });
  });
  return chapters;
}

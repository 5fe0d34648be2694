/** What pupils' pages run: a classic script, and the licences of what is in it. */
export interface PageScript {
  readonly script: string;
  readonly licenses: string;
}

export interface Library extends PageScript {
  /** The larger script, which has every kind of task. */
  readonly course: PageScript;
  readonly bots: BotKit;
}

export interface BotKit {
  /** Sources, by the names of their files. */
  readonly examples: Readonly<Record<string, string>>;
  /** The files of the starter folders, by paths such as `java/Bot.java`. */
  readonly starters: Readonly<Record<string, string>>;
}

export const SCRIPT_NAME = 'tetris.classic.js';
export const COURSE_SCRIPT_NAME = 'course.classic.js';

/** The build puts it into the studio's page, as a page that was opened from a file can fetch nothing. */
export function libraryIn(page: Document): Library | undefined {
  const json = page.getElementById('tetris-library')?.textContent;
  return json ? (JSON.parse(json) as Library) : undefined;
}

/** The most bytes that a language file may have. */
export const LANGUAGE_FILE_LIMIT = 2 * 1024 * 1024;

export type LanguageFileProblem =
  | 'unreachable'
  | 'http'
  | 'unreadable'
  | 'too-large'
  | 'too-many'
  | 'empty'
  | 'unknown-encoding'
  | 'wrong-encoding'
  | 'cut-off'
  | 'broken'
  | 'entity'
  | 'not-xliff'
  | 'no-language'
  | 'still-german'
  | 'blank'
  | 'no-messages';

/** Why a language file cannot be used. */
export class LanguageFileError extends Error {
  /** @param detail A line number, a status or a name, as the problem's text needs it. */
  constructor(
    readonly problem: LanguageFileProblem,
    readonly detail = '',
  ) {
    super(`${problem} ${detail}`);
  }
}

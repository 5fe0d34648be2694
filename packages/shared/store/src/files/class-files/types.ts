/** The limits of one call of `readClassFiles`. */
export const CLASS_FILE_LIMITS = {
  /** Files and folders, also those that are left out. */
  count: 2000,
  /** The bytes that come out of all zips together. */
  unpacked: 200_000_000,
  /** Zips inside each other. */
  zipDepth: 3,
  /** Folders inside each other. */
  folderDepth: 20,
} as const;

/** What a user has dropped, picked or named. */
export type Source = File | SourceFile | SourceFolder;

/** Says whether the file with this path is read. */
export type PathFilter = (path: string) => boolean;

interface SourceFile {
  readonly name: string;
  readonly diskPath?: string;
  open(): Promise<Blob>;
}

export interface SourceFolder {
  readonly name: string;
  list(): Promise<Source[]>;
}

export interface FilePlace {
  /** From what the user gave, through folders and zips, with `/` between them. Two files may have one path. */
  readonly path: string;
  /** The last part of the path, without the prefix that Moodle gives it. */
  readonly name: string;
  /** The name that Moodle gives, or else the first folder or zip in which the paths of the files differ. */
  readonly pupil?: string;
  /** The number of the pupil in Moodle's grading worksheet. For a group's work it is the group's id. */
  readonly participant?: number;
}

export interface ClassFile extends FilePlace {
  readonly content: Blob;
  /** Set if the file lies on disk by itself, and not in a zip. */
  readonly diskPath?: string;
}

export type ClassFileProblem =
  | 'too-large'
  | 'too-many'
  | 'too-much'
  | 'too-deep'
  | 'encrypted'
  | 'damaged'
  | 'other-archive'
  | 'empty-folder'
  | 'hidden'
  | 'unreadable';

/** A file, or a whole folder or zip, that was not read. */
export interface LeftOutFile extends FilePlace {
  readonly problem: ClassFileProblem;
}

export interface ClassFiles {
  readonly files: ClassFile[];
  readonly leftOut: LeftOutFile[];
}

import { CODE_FIELDS, readCodeFields } from './fields.js';
import { labKind, type LabKind } from './lab-kind.js';

/** The pupil writes a function that returns what each example says. */
export const codeKind: LabKind = { ...labKind, fields: CODE_FIELDS, read: readCodeFields };

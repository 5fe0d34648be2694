import { labKind, type LabKind } from '../code/lab-kind.js';
import { BOT_FIELDS, readBotFields } from './fields.js';

/** The pupil writes a bot that wins each round. */
export const botKind: LabKind = { ...labKind, fields: BOT_FIELDS, read: readBotFields };

// Version 2 of saves and replays: version 1, with the revision of the rules in its setup.
import * as v from 'valibot';
import { REPLAY_1, ROUND_1 } from './version-1.js';

const version = v.literal(2);
const setup = v.object({ revision: v.picklist([1, 2]), ...ROUND_1.entries.setup.entries });

export const ROUND_2 = v.object({ ...ROUND_1.entries, version, setup });
export const REPLAY_2 = v.object({ ...REPLAY_1.entries, version, setup });

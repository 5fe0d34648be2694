import assert from 'node:assert/strict';
import { it } from 'node:test';
import { german } from './german.js';
import { AREAS } from './known-messages.js';

it('the list of message areas has the first word of every id, and no other', () => {
  const areas = new Set(Object.keys(german).map((id) => id.split('.')[0]));
  assert.deepEqual(AREAS, [...areas].sort());
});

import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { reachableFrom } from '../../../../scripts/package/imports.js';

describe('the imports of the class TetrisGame', () => {
  it('reach no bot, no solver and no other element, not even for a type', () => {
    const files = reachableFrom(['packages/elements/game/src/game.ts'], (path) => readFileSync(path, 'utf8'));
    const forbidden = /^packages\/(core\/(bots|solver)|apps|elements\/(?!game\/)\w+)\//;
    expect(files.filter((path) => forbidden.test(path))).to.eql([]);
    expect(files).to.include('packages/core/engine/src/step.ts');
  });
});

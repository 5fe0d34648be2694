import { MODES } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import type { GameState, KeyAction } from '@tetris-elements/protocol';
import { roundNames, type KeyLabels } from '@tetris-elements/tetris-ui/names';

/** Tells a screen reader, as the board takes focus, how to play without seeing it. */
export function description(state: GameState | null, keyLabels: KeyLabels, t: Translator): string | null {
  if (!state || state.keyboard === 'off') return null;
  return `${modeTip(state, t)} ${readingKeys(state, keyLabels, t)}`.trim() || null;
}

function readingKeys(state: GameState, keyLabels: KeyLabels, t: Translator): string {
  const { msg } = t;
  const topics: [KeyAction, string][] = [
    ['read-piece', msg('the piece', { id: 'board.read-piece', desc: 'What a reading key tells' })],
    ['read-next', msg('the next pieces', { id: 'board.read-next', desc: 'What a reading key tells' })],
    ['read-heights', msg('the heights', { id: 'board.read-heights', desc: 'What a reading key tells' })],
    ['read-row', msg('row by row', { id: 'board.read-row', desc: 'What a reading key tells' })],
    ['read-score', msg('the score', { id: 'board.read-score', desc: 'What a reading key tells' })],
  ];
  const list = topics
    .flatMap(([action, topic]) => {
      const [key] = keyLabels.ofAction(action, state, t);
      return key ? `${key} ${topic}` : [];
    })
    .join(', ');
  return (
    list &&
    msg(str`Keys that read aloud during play: ${list}.`, {
      id: 'board.reading-keys',
      desc: 'Describes the field; the placeholder lists keys and what each tells',
    })
  );
}

function modeTip({ mode, fixed }: GameState, t: Translator): string {
  if (MODES[mode].gravity && fixed.includes('mode')) return '';
  return t.msg(str`In the ${roundNames(t).relaxed} mode nothing falls by itself.`, {
    id: 'board.relaxed',
    desc: 'Describes the field; the placeholder is the name of the relaxed mode',
  });
}

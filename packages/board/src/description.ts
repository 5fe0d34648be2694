import type { ReactiveController, ReactiveElement } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { KeyLabels } from '@tetris-elements/part/key-labels';
import { roundNames } from '@tetris-elements/part/round-names';
import type { GameLink, GameState, KeyAction } from '@tetris-elements/protocol';
import './description.de.js';

/** Tells a screen reader, as the board takes focus, how to play without seeing it. */
export class Description implements ReactiveController {
  private readonly keyLabels: KeyLabels;

  constructor(
    private readonly host: ReactiveElement,
    private readonly link: GameLink,
  ) {
    this.keyLabels = new KeyLabels(host);
    host.addController(this);
  }

  hostUpdated(): void {
    const { game, state } = this.link;
    const t = game?.context.t;
    const sentences = t && state && state.keyboard !== 'off' ? [modeTip(state, t), this.keys(state, t)] : [];
    this.host.ariaDescription = sentences.join(' ').trim() || null;
  }

  private keys({ settings }: GameState, t: Translator): string {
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
        const [code] = settings.keys[action];
        return code ? `${this.keyLabels.of(code, t)} ${topic}` : [];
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
}

function modeTip({ mode, fixed }: GameState, t: Translator): string {
  if (mode !== 'relaxed' && fixed.includes('mode')) return '';
  return t.msg(str`In the ${roundNames(t).relaxed} mode nothing falls by itself.`, {
    id: 'board.relaxed',
    desc: 'Describes the field; the placeholder is the name of the relaxed mode',
  });
}

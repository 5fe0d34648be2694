import type { Setup } from '@tetris-elements/engine';
import type { Presentation } from '@tetris-elements/ui/page';
import type { GameState, Settings } from '@tetris-elements/protocol';
import { defaultSettings, snapshot } from '@tetris-elements/protocol/coordinating';
import type { ReplayPlayer } from './replay-player.js';

/** The settings of a replay: those of the game around it, if any, but with the choices that the round was played with. */
export function replaySettings(
  { rules, mode, startLevel, opponent }: Setup,
  context: Presentation,
  ofGame: Settings | undefined,
  muted: boolean,
): Settings {
  const settings = ofGame ?? { ...defaultSettings(rules, context), muted, speech: 'brief' };
  return { ...settings, rules, mode, startLevel, opponent: opponent ?? settings.opponent, hint: false };
}

/** A game's state for somebody who only watches: no keys, no saving and no help. */
export function replayState(
  before: GameState | null,
  { replay, round, status, speed, history }: ReplayPlayer,
  settings: Settings,
): GameState {
  return snapshot(before, round, {
    status,
    speed,
    reveal: replay ? 'all' : 'nothing',
    loaded: status === 'ready' && replay !== null,
    again: null,
    saving: false,
    keyboard: 'off',
    settings,
    fixed: ['rules', 'mode', 'startLevel'],
    task: null,
    offer: null,
    challenge: null,
    history,
    countdown: 0,
    roundNumber: 0,
    undoable: null,
    hintable: false,
    hint: null,
    outlook: null,
    restartAsked: false,
  });
}

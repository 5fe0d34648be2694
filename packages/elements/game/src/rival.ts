import { builtInBot, paceOf, type Bot } from '@tetris-elements/bots';
import { Pilot, rivalSide, tapOf, type Failure } from '@tetris-elements/bots/hosting';
import { placements, previewsOf } from '@tetris-elements/engine';
import type { Session } from './session.js';

/** What the rival needs of its game. */
export interface RivalHost {
  /** For a match that is not against a level: the page's own bot, if any, and the level that is chosen now. */
  standIn(): { readonly bot: Bot | null; readonly level: number };
  /** Does work outside a command, and publishes what it changed. */
  change(work?: () => void): void;
  report(failure: Failure): void;
}

/** Plays the other side of a session's match, for as long as the round moves. */
export class Rival {
  private pilot?: Pilot | undefined;
  private roundNumber = 0;

  constructor(
    private readonly session: Session,
    private readonly host: RivalHost,
  ) {}

  /** Call it after each change. */
  follow(): void {
    const { session } = this;
    if (session.roundNumber !== this.roundNumber) {
      this.pilot?.rest();
      this.pilot = session.round?.rival ? this.newPilot() : undefined;
      this.roundNumber = session.roundNumber;
    }
    if (this.pilot)
      session.wakeAlsoAt(session.moves ? this.pilot.follow(session.round!.elapsed) : this.pilot.rest());
  }

  private newPilot(): Pilot {
    const { session, host } = this;
    const { opponent, rules } = session.round!.setup;
    const { bot, level } = opponent ? { bot: null, level: opponent } : host.standIn();
    return new Pilot({
      bot: bot ?? builtInBot(level),
      pace: paceOf(level),
      previews: previewsOf(rules),
      round: () => rivalSide(session.round!),
      placements,
      tap: (action) => tapOf(action).forEach((input) => session.inputOfRival(input)),
      wake: () => host.change(),
      fail: (failure) =>
        host.change(() => {
          host.report(failure);
          session.inputOfRival({ type: 'resign' });
        }),
    });
  }
}

import { GameLink, type Coordinator, type GameState } from '@tetris-elements/protocol';
import { InternalElement } from '@tetris-elements/ui/element';

/** The base class of the elements that only the app renders. Each follows the state of the app around it. */
export abstract class AppPart extends InternalElement {
  private readonly link: GameLink = new GameLink(this, {
    // During play these elements show nothing of the round, so a move doesn't render them.
    watch: (state) =>
      state.status === 'playing' ? [state.roundNumber, state.settings, state.offer] : [state],
    onState: () => (this.context = this.link.game?.context ?? this.context),
  });

  protected get game(): Coordinator {
    return this.link.game!;
  }

  protected get state(): GameState {
    return this.game.state;
  }

  /** An element that has been removed has no game to show. */
  protected override shouldUpdate(): boolean {
    return this.link.game !== null;
  }
}

import type { Command, Coordinator, PartOptions } from '@tetris-elements/protocol';

/** What a keyboard or a gamepad needs of the person who uses it. */
export interface Hands {
  readonly game: Coordinator;
  readonly parts: ReadonlySet<PartOptions>;
  readonly hasFocus: boolean;
  readonly hasKeys: boolean;
  readonly seesGame: boolean;
  send(command: Command): void;
}

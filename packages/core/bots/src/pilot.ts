import { BotDriver, type BotDriverOptions } from './bot-driver.js';

type Cockpit = Omit<BotDriverOptions, 'onAnswer' | 'onFailure'> & {
  wake: BotDriverOptions['onAnswer'];
  fail: BotDriverOptions['onFailure'];
};

/** @deprecated Use `BotDriver`. */
export class Pilot extends BotDriver {
  constructor(cockpit: Cockpit) {
    super({ ...cockpit, onAnswer: cockpit.wake, onFailure: cockpit.fail });
  }

  follow(now: number): number | null {
    return this.update(now);
  }

  rest(): null {
    this.stop();
    return null;
  }
}

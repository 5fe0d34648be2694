/** Lets so many tasks run at once, or one task alone. */
export class Lanes {
  private readonly waiting: { readonly alone: boolean; start(): void }[] = [];
  private free: number;

  constructor(readonly count: number) {
    this.free = count;
  }

  /** Tasks start in the order in which they have come. */
  async run<Value>(alone: boolean, task: () => Promise<Value>): Promise<Value> {
    await new Promise<void>((start) => {
      this.waiting.push({ alone, start });
      this.startWaiting();
    });
    try {
      return await task();
    } finally {
      this.free += this.needOf(alone);
      this.startWaiting();
    }
  }

  private needOf(alone: boolean): number {
    return alone ? this.count : 1;
  }

  private startWaiting(): void {
    while (this.waiting[0] && this.needOf(this.waiting[0].alone) <= this.free) {
      const { alone, start } = this.waiting.shift()!;
      this.free -= this.needOf(alone);
      start();
    }
  }
}

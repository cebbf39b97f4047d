/** The time that one caller's tasks have used. The caller with the least goes first. */
export interface Account {
  seconds: number;
}

/** Runs at most `jobs` tasks at once, and shares the time evenly among accounts. */
export class Scheduler {
  readonly #waiting: { readonly account: Account; readonly start: () => void }[] = [];
  #free: number;

  constructor(jobs: number) {
    this.#free = jobs;
  }

  async run<T>(account: Account, task: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#waiting.push({ account, start }));
    const started = performance.now();
    try {
      return await task();
    } finally {
      account.seconds += (performance.now() - started) / 1000;
      this.#startNext();
    }
  }

  #startNext(): void {
    let next = 0;
    for (const [at, { account }] of this.#waiting.entries()) {
      if (account.seconds < this.#waiting[next]!.account.seconds) next = at;
    }
    const [waiter] = this.#waiting.splice(next, 1);
    if (waiter) waiter.start();
    else this.#free++;
  }
}

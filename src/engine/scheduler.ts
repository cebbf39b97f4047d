/** The time that one caller's tasks have used. The caller with the least, for its `weight`, goes first. */
export interface Account {
  seconds: number;
  readonly weight?: number;
}

/** How long a task runs before its `pause` lets another have a turn. */
const TURN_MILLISECONDS = 200;

/** Runs at most `jobs` tasks at once, and shares the time evenly among accounts. */
export class Scheduler {
  readonly #waiting: { readonly account: Account; readonly start: () => void }[] = [];
  #free: number;

  constructor(jobs: number) {
    this.#free = jobs;
  }

  /** A long task calls `pause` between its steps, so that it does not starve the others. */
  async run<T>(account: Account, task: (pause: () => Promise<void>) => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await this.#turnOf(account);
    let started = performance.now();
    const charge = () => {
      account.seconds += (performance.now() - started) / 1000;
    };
    const pause = async () => {
      if (performance.now() - started < TURN_MILLISECONDS) return;
      charge();
      const turn = this.#turnOf(account);
      this.#startNext();
      await turn;
      started = performance.now();
    };
    try {
      return await task(pause);
    } finally {
      charge();
      this.#startNext();
    }
  }

  #turnOf(account: Account): Promise<void> {
    return new Promise((start) => this.#waiting.push({ account, start }));
  }

  #startNext(): void {
    const used = ({ seconds, weight = 1 }: Account) => seconds / weight;
    let next = 0;
    for (const [at, { account }] of this.#waiting.entries()) {
      if (used(account) < used(this.#waiting[next]!.account)) next = at;
    }
    const [waiter] = this.#waiting.splice(next, 1);
    if (waiter) waiter.start();
    else this.#free++;
  }
}

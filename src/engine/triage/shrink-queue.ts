import { isSimpler } from '../../inputs/order.ts';
import { groupedBy } from '../../support/grouped.ts';
import { functionAt, isOfLoop, scatteredAmong } from '../cause/site.ts';
import type { Account, Scheduler } from '../scheduler.ts';

/** A confirmed failure that is saved, and waits to be shrunk. */
export interface Waiting {
  /** Its search. The shrinks of one search take turns. */
  readonly owner: object;
  /** Failures with one site are one cause. One without a site is a cause of its own. */
  site: string | undefined;
  /** Of one cause's failures, the lowest is shrunk. No two are equal, so that the choice never depends on timing. */
  readonly rank: readonly number[];
  /** Gives it the site of its first bad access, if a sanitizer can tell that. */
  trace(): Promise<void>;
  shrink(pause: () => Promise<void>): Promise<void>;
}

/** Shrinks each cause of one subject once, however many properties meet it. */
export class ShrinkQueue {
  /** Whether shrinks run beside the searches. If not they wait for them, and so choose among all failures of a cause. */
  readonly isEager: boolean;
  readonly #scheduler: Scheduler;
  readonly #account: Account;
  readonly #seen = new Set<string>();
  readonly #shrunk = new Set<string>();
  #waiting: Waiting[] = [];
  #work = Promise.resolve();

  /** All shrinks together get as much time as the `searches` together. */
  constructor(scheduler: Scheduler, searches: number, isEager: boolean) {
    this.isEager = isEager;
    this.#scheduler = scheduler;
    this.#account = { seconds: 0, weight: searches };
  }

  /** Whether a failure of this site's cause has been confirmed. */
  has(site: string | undefined): boolean {
    return site !== undefined && (this.#seen.has(site) || this.isScattered(site));
  }

  /** Whether the site is one of many in its function, which are then one cause. */
  isScattered(site: string | undefined): boolean {
    return site !== undefined && scatteredAmong(this.#seen).has(functionAt(site));
  }

  /** Whether a hang has been confirmed. */
  get hasHang(): boolean {
    return [...this.#seen].some(isOfLoop);
  }

  /** Takes note of a cause that an earlier run has shrunk. */
  adopt(sites: readonly string[]): void {
    for (const site of sites) for (const known of [this.#seen, this.#shrunk]) known.add(site);
  }

  add(waiting: Waiting): void {
    if (waiting.site) this.#seen.add(waiting.site);
    this.#waiting.push(waiting);
    // An error is thrown by the last `drain`.
    if (this.isEager) this.drain().catch(() => undefined);
  }

  /** Shrinks what waits, and what is met on the way. */
  drain(): Promise<void> {
    this.#work = this.#work.then(async () => {
      while (this.#waiting.length > 0) await this.#shrinkRound();
    });
    return this.#work;
  }

  #areOne(site: string, other: string): boolean {
    return site === other || (functionAt(site) === functionAt(other) && this.isScattered(site));
  }

  async #shrinkRound(): Promise<void> {
    const isOpen = ({ site }: Waiting) => !site || ![...this.#shrunk].some((other) => this.#areOne(site, other));
    const round = this.#waiting.splice(0).filter(isOpen);
    const sites = round.flatMap(({ site }) => site ?? []);
    // One bad write may end in crashes at many sites.
    if (this.#seen.size > 1) for (const waiting of round) await waiting.trace();
    for (const { site } of round) if (site) this.#seen.add(site);
    const inOrder = round.filter(isOpen).sort((left, right) => (isSimpler(left.rank, right.rank) ? -1 : 1));
    const chosen = inOrder.filter(
      (one) => !one.site || inOrder.find(({ site }) => site && this.#areOne(site, one.site!)) === one,
    );
    this.adopt([...sites, ...chosen.flatMap(({ site }) => site ?? [])]);
    const owners = [...new Set(chosen.map(({ owner }) => owner))];
    const shrinkAll = async (own: readonly Waiting[]) => {
      for (const waiting of own) await this.#scheduler.run(this.#account, waiting.shrink);
    };
    await Promise.all(groupedBy(chosen, ({ owner }) => String(owners.indexOf(owner))).map(shrinkAll));
  }
}

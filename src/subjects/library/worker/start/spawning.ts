import { Worker } from '../worker.ts';
import type { WorkerProcess } from '../worker-process.ts';
import type { Prepare, Starter } from './starter.ts';

const MOST_SPARES = 2;
/** A spare that is never taken is wasted, so their number grows with the workers that were used. */
const TAKEN_PER_SPARE = 8;

/** Each worker is a Node process of its own. This works on any Node. */
export class Spawning implements Starter {
  readonly #spares: Promise<WorkerProcess>[];
  readonly #load: () => Promise<WorkerProcess>;
  #taken = 0;

  constructor(first: WorkerProcess, load: () => Promise<WorkerProcess>) {
    this.#spares = [Promise.resolve(first)];
    this.#load = load;
  }

  /** Once workers are being used up, as when a crash is shrunk, the next ones start before they are needed. */
  async take(prepare: Prepare): Promise<Worker> {
    const next = this.#spares.shift() ?? this.#load();
    this.#taken++;
    while (this.#spares.length < Math.min(MOST_SPARES, Math.floor(this.#taken / TAKEN_PER_SPARE))) {
      const spare = this.#load();
      // If it fails to load, the error is thrown when it is taken.
      spare.catch(() => undefined);
      this.#spares.push(spare);
    }
    const process = await next;
    await prepare(process);
    return new Worker(process, process.pid);
  }

  discard({ process, pid }: Worker): void {
    process.kill(pid);
    process.close();
  }
}

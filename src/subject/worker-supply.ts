import type { LibraryFacts } from '../ffi/library.ts';
import type { LibraryFiles } from '../targets/supply.ts';
import type { Nursery } from '../worker/nursery.ts';
import { ORDERS } from '../worker/protocol.ts';
import { newNursery } from '../worker/spare.ts';
import { Worker } from '../worker/worker.ts';

/** Gives workers that have a set of libraries loaded, and have run nothing yet. */
export class WorkerSupply {
  readonly #libraries: readonly LibraryFiles[];
  readonly #nurseries = new Set<Nursery>();
  readonly #idle: Nursery[] = [];
  #closed = false;

  constructor(libraries: readonly LibraryFiles[]) {
    this.#libraries = libraries;
  }

  /** What the libraries say of themselves. Rejects if they do not load. */
  async facts(): Promise<readonly LibraryFacts[]> {
    const { nursery, facts } = await this.#start();
    this.#idle.push(nursery);
    return facts;
  }

  async take(purpose: 'execute' | 'search'): Promise<Worker> {
    const idle = this.#idle.pop();
    const nursery = idle ?? (await this.#start()).nursery;
    await until(nursery, () => nursery.worker === undefined);
    nursery.order(purpose === 'search' ? ORDERS.forkForSearch : ORDERS.fork);
    await until(nursery, () => nursery.worker !== undefined);
    this.#throwIfClosed();
    if (nursery.worker !== undefined) return new Worker(nursery, nursery.worker);
    if (idle) return this.take(purpose);
    throw failure(new Worker(nursery, nursery.pid), `no worker could be started: ${nursery.gone ?? 'it died at once'}`);
  }

  discard({ nursery }: Worker): void {
    nursery.killWorker();
    this.#idle.push(nursery);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const nursery of this.#nurseries) nursery.close();
    await Promise.all([...this.#nurseries].map(({ exited }) => exited));
  }

  async #start(): Promise<{ nursery: Nursery; facts: readonly LibraryFacts[] }> {
    this.#throwIfClosed();
    const nursery = newNursery(this.#libraries[0]?.sanitizer);
    this.#nurseries.add(nursery);
    const loader = new Worker(nursery, nursery.pid);
    const outcome = await loader.ask('load', { libraries: this.#libraries }, 0);
    if (outcome.kind === 'answered') return { nursery, facts: outcome.answer };
    throw failure(loader, `the process that loaded it ended: ${outcome.how}`);
  }

  #throwIfClosed(): void {
    if (this.#closed) throw new DOMException('The subject was closed.', 'AbortError');
  }
}

/** Or until the nursery, or its worker, has ended. */
function until(nursery: Nursery, holds: () => boolean): Promise<void> | undefined {
  if (holds() || nursery.gone) return undefined;
  return new Promise((resolve) => {
    const done = () => {
      nursery.off('news', onNews).off('gone', done);
      resolve();
    };
    const onNews = ({ kind }: { kind: string }) => kind !== 'replied' && done();
    nursery.on('news', onNews).on('gone', done);
  });
}

function failure(worker: Worker, cause: string): Error {
  return new Error([cause, ...worker.messages()].join('\n'));
}

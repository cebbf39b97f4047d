import type { LibraryFacts } from '../ffi/library.ts';
import type { LibraryFiles } from '../targets/supply.ts';
import { Worker } from '../worker/worker.ts';

export interface LoadedWorker {
  readonly worker: Worker;
  readonly facts: readonly LibraryFacts[];
}

/** Starts workers with a set of libraries loaded. One is kept warm, so that a crash does not wait for a start. */
export class WorkerSupply {
  readonly #libraries: readonly LibraryFiles[];
  readonly #living = new Set<Worker>();
  #spare: Promise<LoadedWorker> | undefined;
  #closed = false;

  constructor(libraries: readonly LibraryFiles[]) {
    this.#libraries = libraries;
  }

  /** What the libraries say of themselves. Rejects if they do not load. */
  async facts(): Promise<readonly LibraryFacts[]> {
    this.#spare ??= this.#start();
    return (await this.#spare).facts;
  }

  async take(): Promise<Worker> {
    const taken = this.#spare ?? this.#start();
    this.#spare = this.#start();
    this.#spare.catch(() => undefined);
    return (await taken).worker;
  }

  discard(worker: Worker): void {
    worker.close();
    void worker.exited.then(() => this.#living.delete(worker));
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const worker of this.#living) worker.close();
    await Promise.all([...this.#living].map(({ exited }) => exited));
  }

  async #start(): Promise<LoadedWorker> {
    if (this.#closed) throw new DOMException('The subject was closed.', 'AbortError');
    const worker = new Worker();
    this.#living.add(worker);
    const outcome = await worker.ask('load', { libraries: this.#libraries }, 0);
    if (outcome.kind === 'answered') return { worker, facts: outcome.answer };
    throw new Error([`the process that loaded it ended: ${outcome.how}`, ...worker.messages()].join('\n'));
  }
}

import { deathText } from '../../model/death.ts';
import { messageOf, UserError } from '../../support/user-error.ts';
import type { LibraryFiles } from '../../targets/common/supply.ts';
import type { LibraryFacts } from './ffi/library.ts';
import { newWorkerProcess } from './worker/spare.ts';
import { chooseStart } from './worker/start/choice.ts';
import { Forking } from './worker/start/forking.ts';
import { Spawning } from './worker/start/spawning.ts';
import type { Starter } from './worker/start/starter.ts';
import { Worker } from './worker/worker.ts';
import type { WorkerProcess } from './worker/worker-process.ts';

const STARTERS = { fork: Forking, spawn: Spawning };
const FIND_DEPENDENCIES =
  'Run ldd on it, and add the folder of anything that is missing to LD_LIBRARY_PATH; or choose another --target.';
const SEE_START_UP = 'Look at its constructors, and those of the libraries that it needs; or choose another --target.';

/** Gives workers that have a set of libraries loaded, and have run nothing yet. It owns their processes. */
export class WorkerSupply {
  readonly #libraries: readonly LibraryFiles[];
  readonly #way: keyof typeof STARTERS;
  readonly #processes = new Set<WorkerProcess>();
  #starter!: Starter;
  #closed = false;

  constructor(libraries: readonly LibraryFiles[], way = chooseStart().way) {
    this.#libraries = libraries;
    this.#way = way;
  }

  /** To be called first. Gives what the libraries say of themselves, and rejects if they do not load. */
  async open(): Promise<readonly LibraryFacts[]> {
    const { process, facts } = await this.#load();
    this.#starter = new STARTERS[this.#way](process, async () => (await this.#load()).process);
    return facts;
  }

  /** With `module`, the worker is ready to run tasks of that module. */
  async take(module?: string): Promise<Worker> {
    this.#throwIfClosed();
    return this.#starter.take(async (process) => {
      if (module === undefined || process.module === module) return;
      await new Worker(process, process.pid).ask('prepare', { module }, 0);
      process.module = module;
    });
  }

  discard(worker: Worker): void {
    this.#starter.discard(worker);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const process of this.#processes) process.close();
    await Promise.all([...this.#processes].map(({ exited }) => exited));
  }

  async #load(): Promise<{ process: WorkerProcess; facts: readonly LibraryFacts[] }> {
    this.#throwIfClosed();
    const process = newWorkerProcess(this.#libraries[0]?.sanitizer);
    process.libraries = this.#libraries;
    this.#processes.add(process);
    void process.exited.then(() => process.isClosed && this.#processes.delete(process));
    const loader = new Worker(process, process.pid);
    await loader.started('ready');
    const outcome = await loader.ask('load', { libraries: this.#libraries }, 0).catch((error) => {
      if (error.name === 'AbortError' || error.name === 'MachineError') throw error;
      throw this.#loadFailure(messageOf(error), FIND_DEPENDENCIES);
    });
    if (outcome.kind === 'answered') return { process, facts: outcome.answer };
    const what = outcome.kind === 'hung' ? 'it hangs while it loads' : 'it ends the process while it loads';
    throw this.#loadFailure(
      [`${what} (${deathText(outcome)}).`, ...(await loader.messages())].join('\n  '),
      SEE_START_UP,
    );
  }

  #loadFailure(cause: string, fix: string): UserError {
    return new UserError(`${this.#libraries[0]!.path} does not load as a Scotch library: ${cause}`, fix);
  }

  #throwIfClosed(): void {
    if (this.#closed) throw new DOMException('The subject was closed.', 'AbortError');
  }
}

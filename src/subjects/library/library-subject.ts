import { catalogue } from '../../../properties/index.ts';
import { type Batch, searchBatch } from '../../engine/search/batch.ts';
import { Tally } from '../../engine/search/tally.ts';
import { NEEDS_MPI } from '../../model/distribution.ts';
import type { Died, Observation } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import type { Property } from '../../property/property.ts';
import { MachineError } from '../../support/machine-error.ts';
import type { BatchResult, Session, Subject, Target } from '../subject.ts';
import { NOTE } from './worker/protocol.ts';
import type { Worker } from './worker/worker.ts';
import type { WorkerSupply } from './worker-supply.ts';

/** Builds of Scotch that are called through the FFI, side by side in each worker. */
export class LibrarySubject implements Subject {
  readonly targets: readonly Target[];
  readonly #workers: WorkerSupply;
  readonly #idle: Worker[] = [];
  readonly #used: Worker[] = [];

  constructor(targets: readonly Target[], workers: WorkerSupply) {
    this.targets = targets;
    this.#workers = workers;
  }

  open(): Session {
    let worker: Worker | undefined;
    const close = () => {
      if (worker) this.#workers.discard(worker);
      worker = undefined;
    };
    return {
      close,
      execute: async (program, target, hangSeconds) => {
        const isFresh = !worker;
        worker ??= await this.#workers.take('execute');
        const asked = worker.ask('execute', { program, target }, hangSeconds);
        const outcome = await (isFresh ? asked : asked.catch(asCrash));
        if (outcome.kind === 'answered' && hasFailedCall(outcome.answer)) worker.throwIfStarved();
        const messages = worker.messages();
        if (outcome.kind !== 'answered') close();
        const observation = outcome.kind === 'answered' ? outcome.answer : outcome;
        return messages.length > 0 && observation.kind !== 'unsupported' ? { ...observation, messages } : observation;
      },
    };
  }

  /** A worker can load the catalogue and search alone. A user's property lives here, and costs a message a case. */
  search(property: Property, batch: Batch, hangSeconds: number): Promise<BatchResult> {
    return catalogue.includes(property)
      ? this.#searchInWorker(batch, hangSeconds)
      : this.#searchFromHere(property, batch, hangSeconds);
  }

  /** On the first target. A death sends each program to a fresh worker of its own. */
  async executeAll(programs: readonly Program[], hangSeconds: number): Promise<Observation[]> {
    if (programs.length > 1) {
      const worker = this.#used.pop() ?? (await this.#workers.take('execute'));
      const outcome = await worker
        .ask('executeAll', { programs: JSON.stringify(programs) }, hangSeconds)
        .catch(asCrash);
      if (outcome.kind === 'answered' && this.#used.push(worker)) return outcome.answer;
      this.#workers.discard(worker);
    }
    const observations: Observation[] = [];
    for (const program of programs) {
      const session = this.open();
      observations.push(await session.execute(program, 0, hangSeconds).finally(session.close));
    }
    return observations;
  }

  refusal({ isDistributed }: Property): string | undefined {
    return isDistributed ? NEEDS_MPI : undefined;
  }

  close(): Promise<void> {
    return this.#workers.close();
  }

  async #searchInWorker(batch: Batch, hangSeconds: number): Promise<BatchResult> {
    const worker = this.#idle.pop() ?? (await this.#workers.take('search'));
    const outcome = await worker.ask('search', { batch }, hangSeconds).catch(asCrash);
    const tally = new Tally(worker.note().subarray(NOTE.tally));
    const tainted = tally.spoilers > 0;
    const end = outcome.kind === 'answered' ? outcome.answer : { suspect: outcome };
    if (end.suspect && hasFailedCall(end.suspect)) worker.throwIfStarved();
    // A rare failure in a tainted worker would not be counted.
    if (end.suspect || tainted) this.#workers.discard(worker);
    else this.#idle.push(worker);
    return { ...end, tally, tainted };
  }

  async #searchFromHere(property: Property, batch: Batch, hangSeconds: number): Promise<BatchResult> {
    const session = this.open();
    const tally = new Tally(new Int32Array(Tally.cellsFor(this.targets.length)));
    const execute = (program: Program, target: number) => session.execute(program, target, hangSeconds);
    try {
      return { ...(await searchBatch(property, batch, execute, tally)), tally, tainted: tally.spoilers > 0 };
    } finally {
      session.close();
    }
  }
}

function hasFailedCall(observation: Observation): boolean {
  return observation.kind === 'returned' && observation.failed !== undefined;
}

/** Memory that an earlier case spoilt can make our own code throw. A fault of ours throws again in a fresh worker. */
function asCrash(error: Error): Died {
  if (error.name === 'AbortError' || error instanceof MachineError) throw error;
  return { kind: 'crashed', thrown: error.message };
}

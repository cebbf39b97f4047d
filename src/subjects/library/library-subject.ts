import { NEEDS_MPI } from '../../model/distribution.ts';
import type { Died, Observation } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import type { Target } from '../../model/target.ts';
import { MachineError } from '../../support/machine-error.ts';
import type { BorrowedSession, PropertyKind, Session, Subject } from '../common/subject.ts';
import { isKoffiSpoilt } from './ffi/spoilt-koffi.ts';
import { packed, unpacked, withArguments, withValues } from './worker/packed.ts';
import { NOTE } from './worker/protocol.ts';
import type { Worker } from './worker/worker.ts';
import type { WorkerSupply } from './worker-supply.ts';

/** Builds of Scotch that are called through the FFI, side by side in each worker. */
export class LibrarySubject implements Subject {
  readonly targets: readonly Target[];
  readonly #workers: WorkerSupply;
  /** Workers that have run tasks, and workers that have run lists of programs. */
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
        worker ??= await this.#workers.take();
        const asked = worker.ask('execute', { program: withArguments(program, packed), target }, hangSeconds);
        const outcome = await asked.catch((error) =>
          isFresh && !isKoffiSpoilt(error) ? Promise.reject(error) : asCrash(error, worker!),
        );
        if (outcome.kind === 'answered' && hasFailedCall(outcome.answer)) worker.throwIfShortage();
        const messages = await worker.messages();
        // Each case gets a new allowance, so a worker that keeps them would fill the machine.
        if (outcome.kind !== 'answered' || worker.note()[NOTE.keptMemory]) close();
        const observation = outcome.kind === 'answered' ? withValues(outcome.answer, unpacked) : outcome;
        return messages.length > 0 && observation.kind !== 'unsupported' ? { ...observation, messages } : observation;
      },
    };
  }

  borrow(alone = false): BorrowedSession {
    const session = this.open();
    // Such a worker seldom lives long enough to compile the search loop.
    if (alone) return { execute: session.execute, giveBack: session.close };
    let worker: Worker | undefined;
    return {
      execute: session.execute,
      runTask: async (task, hangSeconds) => {
        const host = this.#idle.pop() ?? (await this.#workers.take(task.module));
        worker = host;
        return {
          outcome: await host.ask('task', { task }, hangSeconds).catch((error) => asCrash(error, host)),
          progress: host.note().subarray(NOTE.progress),
          throwIfShortage: (observation) => hasFailedCall(observation) && host.throwIfShortage(),
        };
      },
      giveBack: (state) => {
        session.close();
        // A tainted worker is not reused, since an unconfirmed failure in it would not be counted.
        if (worker && state === 'clean') this.#idle.push(worker);
        else if (worker) this.#workers.discard(worker);
      },
    };
  }

  /** Runs programs on the first target. If the worker dies, each is run again in a fresh worker of its own. */
  async executeAll(programs: readonly Program[], hangSeconds: number): Promise<Observation[]> {
    if (programs.length > 1) {
      const worker = this.#used.pop() ?? (await this.#workers.take());
      const outcome = await worker
        .ask('executeAll', { programs: JSON.stringify(programs) }, hangSeconds)
        .catch((error) => asCrash(error, worker));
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

  refusal({ isDistributed }: PropertyKind): string | undefined {
    return isDistributed ? NEEDS_MPI : undefined;
  }

  close(): Promise<void> {
    return this.#workers.close();
  }
}

function hasFailedCall(observation: Observation): boolean {
  return observation.kind === 'returned' && observation.failed !== undefined;
}

/** Memory that an earlier case corrupted can make our code throw. A bug of ours throws again in a fresh worker. */
function asCrash(error: Error, worker: Worker): Died {
  if (error.name === 'AbortError' || error instanceof MachineError) throw error;
  return { kind: 'crashed', thrown: error.message, ...worker.firstError() };
}

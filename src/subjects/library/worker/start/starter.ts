import type { Worker } from '../worker.ts';
import type { WorkerProcess } from '../worker-process.ts';

/** Readies a process before a worker is made of it. */
export type Prepare = (process: WorkerProcess) => Promise<void>;

/** One way to start workers. Each has the libraries loaded, and has run nothing yet. */
export interface Starter {
  take(prepare: Prepare): Promise<Worker>;
  discard(worker: Worker): void;
}

import type { Worker } from '../worker.ts';

export type Purpose = 'execute' | 'search';

/** One way to come by workers. Each has the libraries loaded, and has run nothing yet. */
export interface Starter {
  take(purpose: Purpose): Promise<Worker>;
  discard(worker: Worker): void;
}

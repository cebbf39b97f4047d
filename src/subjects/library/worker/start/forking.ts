import { FORK_ORDER } from '../protocol.ts';
import { Worker } from '../worker.ts';
import type { WorkerProcess } from '../worker-process.ts';
import type { Prepare, Starter } from './starter.ts';

/** Each worker is a copy of a fork server. That takes 2 ms, where starting Node takes 100. */
export class Forking implements Starter {
  readonly #idle: WorkerProcess[];
  readonly #load: () => Promise<WorkerProcess>;

  constructor(first: WorkerProcess, load: () => Promise<WorkerProcess>) {
    this.#idle = [first];
    this.#load = load;
  }

  async take(prepare: Prepare): Promise<Worker> {
    const server = this.#idle.pop() ?? (await this.#load());
    if (server.forked !== undefined) await lastCopyEnded(server);
    await prepare(server);
    server.order(FORK_ORDER);
    await new Worker(server, server.pid).started('born');
    return new Worker(server, server.lastBorn);
  }

  discard({ process, pid }: Worker): void {
    process.kill(pid);
    this.#idle.push(process);
  }
}

function lastCopyEnded(server: WorkerProcess): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (server.forked !== undefined) return;
      server.off('news', check).off('gone', check);
      resolve();
    };
    server.on('news', check).on('gone', check);
  });
}

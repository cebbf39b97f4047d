import { FORK_COMMAND } from '../protocol.ts';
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
    server.command(FORK_COMMAND);
    await new Worker(server, server.pid).started('forked');
    return new Worker(server, server.lastForked);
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
      server.off('event', check).off('close', check);
      resolve();
    };
    server.on('event', check).on('close', check);
  });
}

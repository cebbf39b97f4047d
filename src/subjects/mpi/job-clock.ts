import { availableParallelism } from 'node:os';
import { StallClock } from '../common/stall-clock.ts';

/**
 * How long a job has been stuck. A rank that waits spins, and on a busy machine may spin for long while the one it
 * waits for is kept off the processor. So the time of all ranks is shared out among the processors that they could use.
 */
export class JobClock {
  readonly #clocks: readonly StallClock[];
  #heartbeat: number | undefined;
  #heartbeatAt = 0;

  constructor(pids: readonly number[], intervalSeconds: number) {
    this.#clocks = pids.map((pid) => new StallClock(pid, intervalSeconds));
  }

  /** Called once an interval. Ranks that are done only sleep, and do not count. */
  read(heartbeat: number, isDone: (rank: number) => boolean): number {
    const stalls = this.#clocks.map((clock) => clock.read(heartbeat)).filter((_, rank) => !isDone(rank));
    const shared = stalls.reduce((sum, seconds) => sum + seconds, 0) / Math.min(stalls.length, availableParallelism());
    return Math.min(shared, this.#sinceHeartbeat(heartbeat));
  }

  #sinceHeartbeat(heartbeat: number): number {
    if (heartbeat !== this.#heartbeat) {
      this.#heartbeat = heartbeat;
      this.#heartbeatAt = performance.now();
    }
    return (performance.now() - this.#heartbeatAt) / 1000;
  }
}

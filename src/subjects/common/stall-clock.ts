import { readFileSync } from 'node:fs';
import { shortageIn } from '../../support/machine-error.ts';

const TICKS_PER_SECOND = 100;

/**
 * Measures how long a process has been stuck: the processor time that it used, plus the time that it slept.
 * Time spent waiting for a processor, or stopped, does not count, so a busy machine causes no false hang.
 */
export class StallClock {
  readonly #pid: number;
  readonly #interval: number;
  #heartbeat: number | undefined;
  #ticks: number | undefined;
  #seconds = 0;

  constructor(pid: number, intervalSeconds: number) {
    this.#pid = pid;
    this.#interval = intervalSeconds;
  }

  /** Called once an interval. Gives the seconds for which `heartbeat` has not changed. */
  read(heartbeat: number): number {
    if (heartbeat !== this.#heartbeat) {
      this.#heartbeat = heartbeat;
      this.#ticks = undefined;
      this.#seconds = 0;
      return 0;
    }
    const { sleeping, ticks } = processState(this.#pid);
    if (ticks === undefined) return this.#seconds;
    const used = (ticks - (this.#ticks ?? ticks)) / TICKS_PER_SECOND;
    this.#ticks = ticks;
    this.#seconds += Math.max(used, sleeping ? this.#interval : 0);
    return this.#seconds;
  }
}

function processState(pid: number): { sleeping: boolean; ticks: number | undefined } {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { sleeping: fields[0] === 'S', ticks: Number(fields[11]) + Number(fields[12]) };
  } catch (error) {
    // Without a free descriptor the state is unknown. The next use of a file reports the shortage.
    if (shortageIn(error)) return { sleeping: false, ticks: undefined };
    // Without /proc, wall-clock time is used.
    return { sleeping: true, ticks: 0 };
  }
}

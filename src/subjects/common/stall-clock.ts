import { readFileSync } from 'node:fs';
import { shortageIn } from '../../support/machine-error.ts';

const TICKS_PER_SECOND = 100;

/**
 * Measures how long a process has been stuck: the processor time that it used, plus the time that it slept.
 * Time spent waiting for a processor, or stopped, does not count, so a busy machine cannot fake a hang.
 */
export class StallClock {
  readonly #pid: number;
  readonly #interval: number;
  #beat: number | undefined;
  #ticks: number | undefined;
  #seconds = 0;

  constructor(pid: number, intervalSeconds: number) {
    this.#pid = pid;
    this.#interval = intervalSeconds;
  }

  /** Called once an interval. Gives the seconds for which `beat` has stood still. */
  read(beat: number): number {
    if (beat !== this.#beat) {
      this.#beat = beat;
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
    // With no descriptor to spare, nothing is known. The next use of a file says so.
    if (shortageIn(error)) return { sleeping: false, ticks: undefined };
    // Without /proc, the wall clock has to do.
    return { sleeping: true, ticks: 0 };
  }
}

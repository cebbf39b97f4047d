import { ranksOf } from '../../model/distribution.ts';
import type { Observation } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import type { ParallelFiles } from '../../targets/common/supply.ts';
import { runOn } from './job.ts';
import { Launcher } from './launch.ts';

/** A job for each rank count, started when it is first needed. Cases take turns, since their ranks fill the machine. */
export class Jobs {
  readonly #files: ParallelFiles;
  readonly #launchers: Set<Launcher>;
  readonly #signal: AbortSignal;
  readonly #jobs = new Map<number, Launcher>();
  #turn: Promise<unknown> = Promise.resolve();

  /** The caller that aborts `signal` must end the `launchers`. */
  constructor(files: ParallelFiles, launchers: Set<Launcher>, signal: AbortSignal) {
    this.#files = files;
    this.#launchers = launchers;
    this.#signal = signal;
  }

  execute(program: Program, hangSeconds: number): Promise<Observation> {
    const running = this.#turn.then(() => this.#execute(program, hangSeconds));
    this.#turn = running.catch(() => undefined);
    return running;
  }

  /** The next case gets new ranks. One that is under way ends first. */
  restart(): void {
    this.#turn = this.#turn.then(() => this.close());
  }

  async jobOf(ranks: number): Promise<Launcher> {
    this.#signal.throwIfAborted();
    const known = this.#jobs.get(ranks);
    if (known) return known;
    const launch = new Launcher();
    this.#launchers.add(launch);
    await launch.start(this.#files, ranks);
    void launch.exited.then(() => this.#launchers.delete(launch));
    this.#signal.throwIfAborted();
    this.#jobs.set(ranks, launch);
    return launch;
  }

  end(ranks: number): void {
    this.#jobs.get(ranks)?.end();
    this.#jobs.delete(ranks);
  }

  close(): void {
    for (const ranks of [...this.#jobs.keys()]) this.end(ranks);
  }

  async #execute(program: Program, hangSeconds: number): Promise<Observation> {
    const ranks = ranksOf(program);
    const { observation, ended } = await runOn(await this.jobOf(ranks), program, hangSeconds);
    this.#signal.throwIfAborted();
    if (ended || (observation.kind === 'returned' && observation.damage.length > 0)) this.end(ranks);
    return observation;
  }
}

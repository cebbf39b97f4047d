import { ranksOf, threadLevelOf } from '../../model/distribution.ts';
import type { Observation } from '../../model/observation.ts';
import type { ThreadLevel } from '../../model/program.ts';
import type { ParallelFiles } from '../../targets/common/supply.ts';
import type { Crew } from './crew.ts';
import { runOn } from './job.ts';
import { Launcher } from './launch.ts';
import type { RankCase, Start } from './protocol.ts';

/** A job for each rank count and thread level, started when it is first needed. Cases take turns, since their ranks fill the machine. */
export class Jobs {
  readonly #files: ParallelFiles;
  readonly #launchers: Set<Launcher>;
  readonly #signal: AbortSignal;
  readonly #jobs = new Map<string, Launcher>();
  readonly #crew: Crew;
  readonly #watch: string | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  /** The caller that aborts `signal` must end the `launchers`. */
  constructor(files: ParallelFiles, crew: Crew, launchers: Set<Launcher>, signal: AbortSignal, watch?: string) {
    this.#crew = crew;
    this.#watch = watch;
    this.#files = files;
    this.#launchers = launchers;
    this.#signal = signal;
  }

  execute(asked: RankCase, hangSeconds: number): Promise<Observation> {
    const running = this.#turn.then(() => this.#execute(asked, hangSeconds));
    this.#turn = running.catch(() => undefined);
    return running;
  }

  /** The next case gets new ranks. One that is under way ends first. */
  restart(): void {
    this.#turn = this.#turn.then(() => this.close());
  }

  async jobOf(ranks: number, level: ThreadLevel = 'multiple'): Promise<Launcher> {
    this.#signal.throwIfAborted();
    const start: Start = this.#watch ? { level: 'multiple', watch: this.#watch } : { level };
    const key = `${ranks} ${start.level}`;
    const known = this.#jobs.get(key);
    if (known) return known;
    const launch = new Launcher(this.#crew);
    this.#launchers.add(launch);
    await launch.start(this.#files, ranks, start);
    void launch.exited.then(() => this.#launchers.delete(launch));
    this.#signal.throwIfAborted();
    this.#jobs.set(key, launch);
    return launch;
  }

  close(): void {
    for (const launch of this.#jobs.values()) launch.end();
    this.#jobs.clear();
  }

  async #execute(asked: RankCase, hangSeconds: number): Promise<Observation> {
    const launch = await this.jobOf(ranksOf(asked.program), threadLevelOf(asked.program));
    const { observation, ended } = await runOn(launch, asked, hangSeconds);
    this.#signal.throwIfAborted();
    if (ended || (observation.kind === 'returned' && observation.damage.length > 0)) this.#end(launch);
    return observation;
  }

  #end(launch: Launcher): void {
    launch.end();
    for (const [key, job] of this.#jobs) if (job === launch) this.#jobs.delete(key);
  }
}

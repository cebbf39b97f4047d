import type { ThreadNeeds } from '../../model/behaviour.ts';
import { ranksOf, threadLevelOf } from '../../model/distribution.ts';
import type { Observation } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import type { Target } from '../../model/target.ts';
import { findCompiler } from '../../targets/common/programs.ts';
import type { ParallelFiles } from '../../targets/common/supply.ts';
import { compileMpiWatch } from '../../targets/prebuilt/compile.ts';
import type { BorrowedSession, PropertyKind, Session, Subject } from '../common/subject.ts';
import type { LibraryFacts } from '../library/ffi/library.ts';
import { type Crew, OWN_RANKS } from './crew.ts';
import { Jobs } from './jobs.ts';
import type { Launcher } from './launch.ts';
import type { RankCase } from './protocol.ts';
import { levelRefusal, threadLevelsOf } from './thread-level.ts';

/** The same width, loaded without MPI. */
export interface Sequential {
  readonly subject: Subject;
  readonly target: number;
}

/** One width of PT-Scotch. Distributed cases run on real ranks, and others, such as `abi` cases, in plain workers. */
export class MpiSubject implements Subject {
  targets: readonly Target[] = [];
  readonly #files: ParallelFiles;
  readonly #sequential: Sequential;
  readonly #crew: Crew;
  readonly #launchers = new Set<Launcher>();
  readonly #closing = new AbortController();
  /** All searches share these, so that each rank count is started once. */
  readonly #shared: Jobs;
  /** The cases that may spoil memory share others. What fails there is confirmed on new ranks anyway. */
  readonly #apart: Jobs;
  #tainted = false;
  #needs: Promise<ThreadNeeds | undefined> | undefined;

  constructor(files: ParallelFiles, sequential: Sequential, crew = OWN_RANKS) {
    this.#crew = crew;
    this.#files = files;
    this.#sequential = sequential;
    this.#shared = this.#newJobs();
    this.#apart = this.#newJobs();
  }

  /** The same build, with something else on its ranks. */
  with(crew: Crew): MpiSubject {
    return new MpiSubject(this.#files, this.#sequential, crew);
  }

  /** Two ranks show whether the launcher and the library belong together. */
  async facts(): Promise<LibraryFacts> {
    return (await this.#shared.jobOf(2)).facts!;
  }

  open(): Session {
    return this.#sessionOn(this.#newJobs());
  }

  borrow(alone = false): BorrowedSession {
    if (alone) {
      const { execute, closeWorker } = this.#sessionOn(this.#apart);
      return { execute, giveBack: closeWorker };
    }
    const { execute, closeWorker } = this.#sessionOn(this.#shared);
    return {
      execute,
      isTainted: () => this.#tainted,
      giveBack: (state) => {
        closeWorker();
        // Starting ranks is slow, so tainted ones are kept until a case fails in them.
        if (state === 'failed') this.#shared.restart();
        this.#tainted = state === 'tainted';
      },
    };
  }

  threadNeeds(): Promise<ThreadNeeds | undefined> {
    this.#needs ??= this.#probe();
    return this.#needs;
  }

  refusal({ id, isDistributed }: PropertyKind): string | undefined {
    return isDistributed || /^abi\/|^fortran\/(header|exports)$/.test(id)
      ? undefined
      : 'it is sequential: give the same target without mpi:';
  }

  async close(): Promise<void> {
    this.#closing.abort();
    for (const launch of this.#launchers) launch.end();
    await Promise.all([...[...this.#launchers].map(({ exited }) => exited), this.#sequential.subject.close()]);
  }

  #newJobs(watch?: string): Jobs {
    return new Jobs(this.#files, this.#crew, this.#launchers, this.#closing.signal, watch);
  }

  async #probe(): Promise<ThreadNeeds | undefined> {
    if (!findCompiler()) return undefined;
    const watched = this.#newJobs(await compileMpiWatch({ signal: this.#closing.signal }));
    return threadLevelsOf(watched).finally(() => watched.close());
  }

  /** Below the level that a build needs, a failure would be the caller's fault. */
  async #onRanks(jobs: Jobs, asked: RankCase, hangSeconds: number): Promise<Observation> {
    const { program } = asked;
    const level = threadLevelOf(program);
    if (level === 'multiple') return jobs.execute(asked, hangSeconds);
    const needs = await this.threadNeeds();
    if (!needs)
      return { kind: 'unsupported', reason: 'without a C compiler, the thread level of the build is not known' };
    const reason = levelRefusal(
      needs,
      level,
      program.some(({ threads = 1 }) => threads > 1),
    );
    return reason ? { kind: 'unsupported', reason, byDesign: true } : jobs.execute(asked, hangSeconds);
  }

  #sessionOn(jobs: Jobs): Session & { closeWorker(): void } {
    const { subject, target } = this.#sequential;
    const worker = subject.open();
    return {
      execute: (program: Program, _, hangSeconds, watched) =>
        ranksOf(program) > 0
          ? this.#onRanks(jobs, { program, watched }, hangSeconds)
          : worker.execute(program, target, hangSeconds),
      closeWorker: worker.close,
      close() {
        worker.close();
        jobs.close();
      },
    };
  }
}

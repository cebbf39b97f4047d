import type { ThreadNeeds } from '../../model/behaviour.ts';
import type { Block, ChangedLines } from '../../model/blocks.ts';
import type { Change } from '../../model/change.ts';
import type { Claim } from '../../model/expectation.ts';
import type { Attribution } from '../../model/finding.ts';
import type { Died, Observation, Unsupported } from '../../model/observation.ts';
import type { Program, WaysOffered } from '../../model/program.ts';
import type { Target } from '../../model/target.ts';

/** Runs programs on targets that sit side by side, and says what it saw. It draws no case and judges none. */
export interface Subject {
  readonly targets: readonly Target[];
  readonly binding?: Binding;
  /** A session in a process that has run nothing yet. */
  open(): Session;
  /** A session in a process that may have run other cases, which saves starting one. `alone`: apart from the ordinary cases. */
  borrow(alone?: boolean): BorrowedSession;
  /** Why it can run no case of this property. */
  refusal?(property: PropertyKind): string | undefined;
  /** Only a subject with MPI ranks has this. Undefined if it cannot be found out. */
  threadNeeds?(): Promise<ThreadNeeds | undefined>;
  /** A target's width in another build of its source, if that is at hand. */
  sibling?(
    kind: SiblingKind,
    target: number,
  ): Promise<{ readonly subject: Subject; readonly target: number } | undefined>;
  /** The recent changes of its source, if that is at hand and they are few. */
  changes?(): Promise<readonly Change[]>;
  /** The same targets with probes in one of them, or why there can be none. It is built when it is first asked for. */
  instrumented?(): Promise<Instrumented | string>;
  /** How its source differs from that of the spec `baseline`, or from its own past. Undefined if there is no baseline. */
  changedLines?(baseline?: string): Promise<ChangedLines | undefined>;
  /** Ends every process. Work under way rejects with an `AbortError`. */
  close(): Promise<void>;
}

export interface Instrumented {
  readonly subject: Subject;
  /** The same for builds of one source with the same flags. */
  readonly id: string;
  /** The place of the target that has the probes. */
  readonly target: number;
  readonly blocks: readonly Block[];
  /** For each edge, whether any case has run it. A case that died counts as far as it came. */
  reached(): Uint8Array;
}

/** A change stands for the build without it. */
export type SiblingKind = 'sanitized' | 'mended' | Change;

export type PropertyKind = { readonly id: string; readonly isDistributed: boolean; readonly inC?: unknown };

export interface Session {
  /**
   * `target` is an index into the subject's targets. After a death, the next call starts a new process.
   * MPI ranks with probes measure the comparisons of the block `watched`.
   */
  execute(program: Program, target: number, hangSeconds: number, watched?: number): Promise<Observation>;
  close(): void;
}

/** `tainted`: a case may have corrupted the process's memory. `failed`: a case has just failed in it. */
export type ProcessState = 'clean' | 'tainted' | 'failed';

export interface BorrowedSession extends Pick<Session, 'execute'> {
  /**
   * For a subject of one target that is cheaper to ask for many programs at once. The observations end at a death.
   * It may be called again before it has answered, and need not run programs that wait behind a death.
   */
  executeAll?(programs: readonly Program[], hangSeconds: number): Promise<Observation[]>;
  /** For a subject whose process can run our own code, so that no program costs a message. */
  runTask?(task: Task, hangSeconds: number): Promise<TaskEnd>;
  /** Whether another borrower has given the process back as tainted. */
  isTainted?(): boolean;
  giveBack(state: ProcessState): void;
}

/** Work for the worker's entry point. The subject passes `module` and `input` on, and reads neither. */
export interface Task {
  readonly module: string;
  readonly input: unknown;
  /** The most cells that a program of it may have, which sets the worker's memory limit. */
  readonly cells: number;
}

/** A task inside the worker. What it writes to `progress` survives a crash. `watched` is a block of an instrumented build. */
export type TaskRunner = (
  input: unknown,
  execute: (program: Program, target: number, watched?: number) => Observation,
  progress: Int32Array,
) => Promise<unknown>;

export interface TaskEnd {
  readonly outcome: { readonly kind: 'answered'; readonly answer: unknown } | Died;
  readonly progress: Int32Array;
  /** Throws if the machine's limits may have made a call fail in this observation. */
  throwIfShortage(observation: Observation): void;
}

/** The extra members of a subject that goes through an adapter. */
export interface Binding {
  /** The library that the binding loaded, or why it cannot be called directly. */
  readonly library: Subject | string;
  readonly canSeed: boolean;
  readonly ways: WaysOffered;
  /** Why a program lies outside what the adapter declares. */
  obstacleTo(program: Program): Unsupported | undefined;
  /** Why the adapter's routines cannot run a program. A missing feature does not count. */
  lacks(program: Program): string | undefined;
  /** The program in the binding's own language, if the adapter writes one. */
  reproducer(program: Program, claim: Claim, hangSeconds: number): Promise<Attribution['reproducer']>;
}

/** The library behind a binding, if it can be called directly. */
export function directLibraryOf({ binding }: Subject): Subject | undefined {
  return typeof binding?.library === 'object' ? binding.library : undefined;
}

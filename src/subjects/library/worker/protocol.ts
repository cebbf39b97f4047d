import type { Observation } from '../../../model/observation.ts';
import type { Program } from '../../../model/program.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import type { Task } from '../../common/subject.ts';
import type { ProcessEnd } from '../ffi/fork.ts';
import type { LibraryFacts } from '../ffi/library.ts';

/** What a worker can be asked, and what it answers. One request is under way at a time. */
export interface Exchanges {
  load: { request: { readonly libraries: readonly LibraryFiles[] }; answer: LibraryFacts[] };
  /** Long arrays travel `packed`, both ways. */
  execute: { request: { readonly program: Program; readonly target: number }; answer: Observation };
  /** The programs are in JSON, which for many small ones is faster than V8's own format. */
  executeAll: { request: { readonly programs: string }; answer: Observation[] };
  prepare: { request: { readonly module: string }; answer: undefined };
  task: { request: { readonly task: Task }; answer: unknown };
}

export type Request = {
  [Kind in keyof Exchanges]: { readonly kind: Kind } & Exchanges[Kind]['request'];
}[keyof Exchanges];

export type Reply =
  { readonly kind: 'answer'; readonly answer: unknown } | { readonly kind: 'error'; readonly error: Error };

/** Requests and replies go through the mailbox file, so that a crash cannot leave half a message on the pipe. */
export const DESCRIPTORS = { output: 2, note: 3, mailbox: 4, pipe: 5 } as const;

/** A command on the pipe is either this, or the id of the process that has a request in the mailbox. */
export const FORK_COMMAND = -1;

export type WorkerEvent =
  /** `ready`: Node has started. `forked`: a forked copy has started. */
  | { readonly kind: 'ready' | 'forked' | 'replied'; readonly pid: number }
  | { readonly kind: 'ended'; readonly pid: number; readonly end: ProcessEnd }
  /** The parts of a `MachineError`. They go through the pipe, since the mailbox may be what has no room. */
  | { readonly kind: 'shortage'; readonly problem: string; readonly fix: string };

/** The note of the work in progress is a small file that the worker maps into memory. */
export const NOTE = {
  cells: 512,
  /** Changes with every call, so a value that stays the same shows a call that does not return. */
  heartbeat: 0,
  /** The place in `routineNames` of the call in progress, plus 1; 0 between calls. */
  routine: 1,
  /** The MiB that the machine's limits leave, if that is less than the request may need; otherwise 0. */
  scarceMemory: 2,
  /** 1 if the case failed and kept most of its allowance of memory. */
  keptMemory: 3,
  /** Where the cells that a task may write start. */
  progress: 4,
} as const;

import type { Batch, BatchEnd } from '../engine/search/batch.ts';
import type { Tally } from '../engine/search/tally.ts';
import type { Evidence } from '../model/finding.ts';
import type { Observation } from '../model/observation.ts';
import type { Program } from '../model/program.ts';
import type { Property } from '../property/property.ts';

/** One thing that is tested, such as one width of one build. */
export interface Target {
  /** Unique in a run, such as `7.0.3/32`. */
  readonly id: string;
  readonly version: string;
  readonly width: 32 | 64;
  readonly suffix: string;
  readonly path: string;
  /** The `--target` that it came from. */
  readonly spec: string;
  /** With a library, `version`, `suffix` and `path` above are the library's. */
  readonly binding?: { readonly name: string; readonly version: string; readonly hasLibrary: boolean };
}

/** Whose fault a failure through a binding is. */
export interface Attribution {
  readonly blame: 'library' | 'binding' | 'unknown';
  readonly blameReason: string;
  /** The case in the binding's own language. */
  readonly reproducer?: { readonly language: string; readonly source: string } | undefined;
}

/** Runs cases on targets that sit side by side, and reports what it saw. It never judges. */
export interface Subject {
  readonly targets: readonly Target[];
  /** A session in a process that has run nothing yet. */
  open(): Session;
  search(property: Property, batch: Batch, hangSeconds: number): Promise<BatchResult>;
  /** Why it can run no case of this property. */
  refusal?(property: Property): string | undefined;
  /** Whether it has the routines for a program, if not all the features. */
  offers?(program: Program): boolean;
  /** For a binding, the library that it loaded. */
  readonly direct?: Subject | undefined;
  attribute?(evidence: Evidence, timeout: number): Promise<Attribution>;
  /** Ends every process. Work under way rejects with an `AbortError`. */
  close(): Promise<void>;
}

export interface Session {
  /** `target` is a place in the subject's list. After a death, the next call starts a new process. */
  execute(program: Program, target: number, hangSeconds: number): Promise<Observation>;
  close(): void;
}

export interface BatchResult extends BatchEnd {
  readonly tally: Tally;
  /** Whether the process had run a failing case before, which may be what made the suspect fail. */
  readonly tainted: boolean;
}

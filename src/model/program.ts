import type { RoutineName, routines } from './routines/index.ts';

/**
 * A number, an array, or `null` for a null pointer. A string is a name: of an object, of the place where an output
 * or a written file goes, or of an earlier output to pass a copy of. For a `text` parameter it is the text itself.
 * Objects, outputs and files that are left out take their parameter's name.
 */
export type Argument = number | readonly number[] | string | null | Prefilled | FileText | Alias;

/** An output that starts with these values; or an output or text that copies the earlier output of this name. */
export interface Prefilled {
  readonly initial: number | readonly number[] | string;
  readonly into?: string;
}

/** For an input array: a pointer into the array that an earlier parameter of the same call was given. */
export interface Alias {
  readonly aliasOf: string;
  readonly cell: number;
}

/** The contents of a file to read. */
export interface FileText {
  readonly text: string;
}

/**
 * What a build shows without a call: the text of its `header`, its `suffix`, and the names that it `exports`, with
 * spaces between them. `otherExports` are those of the other width of a suffixed pair, or null.
 * `suffixFailure` is the compiler's message if the source does not build with a suffix, or else empty.
 * `fortranHeader` is the text of `scotchf.h`. `unrecorded` has a line for each library that needs one which it does not name:
 * the names of both and the symbols, with tabs between these three. Those with `parallel` in their names say the same of PT-Scotch.
 * Only a binding has `signatures`: the types with which it declares Scotch's routines, as JSON.
 */
export type Fact =
  | 'header'
  | 'fortranHeader'
  | 'unrecorded'
  | 'parallelFortranHeader'
  | 'parallelUnrecorded'
  | 'signatures'
  | 'suffix'
  | 'exports'
  | 'otherExports'
  | 'suffixFailure'
  | 'parallelHeader'
  | 'parallelExports'
  | 'otherParallelExports';

export type ThreadLevel = 'single' | 'funneled' | 'multiple';

/** How a binding is used, by topic: `{ graphBuild: 'from_edges', arrays: 'strided' }`. A library takes no notice. */
export type Ways = Readonly<Record<string, string>>;

/** By topic, the ways that an adapter has beside its usual one. */
export type WaysOffered = Readonly<Record<string, readonly string[]>>;

export interface CallOptions {
  /** Where the returned value, or the allocated object, goes. A status that is kept is left for clauses to judge. */
  readonly result?: string;
  /** With `result`: any other returned value ends the program, which is then no failure in itself. */
  readonly stopUnless?: number;
  /** Goes before the names of this call's unnamed outputs: `again` gives `again.parts`. */
  readonly prefix?: string;
  /** Array lengths by parameter, in place of the routine's own. A string names an earlier result. */
  readonly lengths?: Readonly<Record<string, number | string>>;
  /** Under MPI, only this rank makes the call. Without it, all do. */
  readonly rank?: number;
  /** Outputs are read when the program ends. This copies some just after the call: new name to existing name. */
  readonly snapshot?: Readonly<Record<string, string>>;
  /** The case is only valid where integers have 64 bits. */
  readonly needsWidth?: 64;
  /** The case is only valid from this release of Scotch on. */
  readonly needsRelease?: string;
  /**
   * Calls the other width that is loaded in the same process. Objects stay with the library that made them.
   * Where there is none, `other` makes the case unsupported, and `other-if-any` leaves the call out.
   */
  readonly library?: 'other' | 'other-if-any';
  /** The call is left out unless the earlier result of this name is 0. */
  readonly ifSucceeded?: string;
  /** Names an output: the bytes of heap that all calls with this same name allocated and did not free. */
  readonly heap?: string;
  /** The call's processor time and peak memory go into the observation's `usage`. It may be held to one `processor`. */
  readonly measured?: { readonly processor?: number | undefined };
  /** The files that the call writes are unbuffered, and full after this many bytes. Their text is not kept. */
  readonly room?: number;
  /**
   * This one of the allocations that Scotch makes in the call fails, counted from 1.
   * If the call makes fewer, the case is unsupported. One call of a program may have it.
   */
  readonly failingAllocation?: number;
  /** These become outputs of the same names. A build that lacks one cannot run the case. */
  readonly facts?: readonly Fact[];
  /**
   * How many threads Scotch starts for each call of the program that has no context. By default, one.
   * It goes on the program's first call, or on the first call of each rank.
   */
  readonly threads?: number;
  /** With `threads`: sets the variable SCOTCH_DETERMINISTIC for the program. */
  readonly deterministic?: true;
  /** The level at which the ranks start MPI, if it is below MPI_THREAD_MULTIPLE. */
  readonly threadLevel?: Exclude<ThreadLevel, 'multiple'>;
  /** On a program's first call: the Fortran wrapper that some rank calls. All ranks then run the program in C first. */
  readonly wrapper?: RoutineName;
  /** The call may rewrite the input arrays that it is given. */
  readonly rewritesInputs?: true;
  /** The call is left out where the library does not export the routine. */
  readonly ifExported?: true;
  /** It changes no object. A binding that lacks the routine runs the case without it and the calls that use its outputs. */
  readonly optional?: true;
  /** On a program's first call. */
  readonly ways?: Ways;
}

export interface Call extends CallOptions {
  readonly routine: RoutineName;
  readonly args: Readonly<Record<string, Argument | undefined>>;
}

/** The calls of one case, in order. Whatever they initialise and do not free is freed afterwards, last first. */
export type Program = readonly Call[];

type ArgumentsOf<Name extends RoutineName> = { readonly [P in keyof (typeof routines)[Name]['parameters']]?: Argument };

/** One call of a Scotch routine, with its arguments by name. */
export function call<Name extends RoutineName>(
  routine: Name,
  args: ArgumentsOf<Name> = {},
  options?: CallOptions,
): Call {
  return options ? { routine, args, ...options } : { routine, args };
}

/** Where an output, a view or a written file goes. */
export function outputName({ args, prefix }: Call, parameter: string): string {
  const argument = args[parameter];
  const named = typeof argument === 'string' ? argument : (argument as Prefilled | undefined)?.into;
  return named ?? (prefix ? `${prefix}.${parameter}` : parameter);
}

/** How much data a program passes in: a measure of how long it may fairly take. */
export function programCells(program: Program): number {
  let cells = 0;
  for (const { args } of program) {
    for (const parameter in args) {
      const value = args[parameter];
      if (Array.isArray(value)) cells += value.length;
      else if (typeof value === 'object' && value !== null && 'text' in value) cells += value.text.length;
    }
  }
  return cells;
}

/** How many bytes a process may use for a program of so many cells. */
export function memoryFor(cells: number): number {
  return (cells > 100_000 ? 4096 : 512) * 1024 ** 2;
}

export function asksForSignatures(program: Program): boolean {
  return program.at(-1)?.facts?.includes('signatures') === true;
}

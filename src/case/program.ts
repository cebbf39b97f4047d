import type { RoutineName, routines } from './routines/index.ts';

/**
 * A number, an array, or `null` for a null pointer. A string is a name: of an object, of the place where an
 * output goes, or of an earlier output to pass on. Objects and outputs left out take their parameter's name.
 */
export type Argument = number | readonly number[] | string | null;

export interface Call {
  readonly routine: RoutineName;
  readonly args: Readonly<Record<string, Argument | undefined>>;
  /** Where the returned value goes. A status that is kept this way is left for the clauses to judge. */
  readonly result?: string;
}

/** The calls of one case, in order. Whatever they initialise is released afterwards, last first. */
export type Program = readonly Call[];

type ArgumentsOf<Name extends RoutineName> = { readonly [P in keyof (typeof routines)[Name]['parameters']]?: Argument };

/** One call of a Scotch routine, with its arguments by name. */
export function call<Name extends RoutineName>(
  routine: Name,
  args: ArgumentsOf<Name> = {},
  options?: Omit<Call, 'routine' | 'args'>,
): Call {
  return options ? { routine, args, ...options } : { routine, args };
}

/** How many array cells a program passes in: a measure of how long it may fairly take. */
export function programCells(program: Program): number {
  let cells = 0;
  for (const { args } of program) {
    for (const value of Object.values(args)) if (Array.isArray(value)) cells += value.length;
  }
  return cells;
}

import { cleanUpOf } from './clean-up.ts';
import type { Call, Program } from './program.ts';
import { slotsOf, standInFor } from './routines/fortran.ts';
import { type CRoutineName, type RoutineName, routines, wrappedBy, wrapperOf } from './routines/index.ts';
import type { Routine } from './routines/roles.ts';

/** The program with each call of the routine made through its Fortran wrapper, where Fortran can make that call. */
export function throughWrapper(program: Program, routine: CRoutineName): Program {
  const wrapper = wrapperOf(routine);
  const calls = withCleanUps(program, routine).map((call) =>
    canWrap(call, routine) ? { ...call, routine: wrapper } : call,
  );
  return calls.some((call) => call.routine === wrapper) ? calls.with(0, { ...calls[0]!, wrapper }) : program;
}

/** A routine that frees is seldom called by the program itself, so the calls that would follow it are spelt out. */
function withCleanUps(program: Program, routine: CRoutineName): Program {
  if (!program.some((call) => (routines[call.routine] as Routine).freedBy === routine)) return program;
  if (program.some((call) => call.routine === routine)) return program;
  const starts = program.filter((call) => (routines[call.routine] as Routine).freedBy);
  return [
    ...program,
    ...starts.reverse().map((call) => ({ ...cleanUpOf(call), ...(call.rank !== undefined && { rank: call.rank }) })),
  ];
}

function canWrap(call: Call, routine: CRoutineName): boolean {
  if (call.routine !== routine || call.library || call.room !== undefined) return false;
  return Object.keys(routines[routine].parameters).every(
    (parameter) => call.args[parameter] !== null || standInFor(routine, parameter),
  );
}

/** The same calls, all made in C. */
export function inC(program: Program): Program {
  return program.map(({ wrapper: _, ...call }) => ({ ...call, routine: wrappedBy(call.routine) ?? call.routine }));
}

export function wrapperIn(program: Program): RoutineName | undefined {
  return program[0]?.wrapper;
}

/** The statuses that the program keeps, and that its wrapper does not give. */
export function statusesLost(program: Program): string[] {
  const givesNone = (routine?: CRoutineName) =>
    routine && routines[routine].returns === 'status' && !slotsOf(routine).some(({ kind }) => kind === 'result');
  return program.flatMap(({ routine, result }) =>
    result !== undefined && givesNone(wrappedBy(routine)) ? [result] : [],
  );
}

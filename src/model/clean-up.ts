import type { Call } from './program.ts';
import { type RoutineName, routineNames, routines, wrappedBy } from './routines/index.ts';
import type { Routine } from './routines/roles.ts';

const lastParameters = new Map(routineNames.map((name) => [name, Object.keys(routines[name].parameters).at(-1)!]));

/** The call that undoes this one, whose routine must have a `freedBy`. */
export function cleanUpOf({ routine, args, library, heap }: Call): Call {
  const { freedBy, cleanUpArguments }: Routine = routines[routine];
  const cleanUp = { routine: freedBy as RoutineName, args: cleanUpArguments ?? args };
  return library || heap ? { ...cleanUp, ...(library && { library }), ...(heap && { heap }) } : cleanUp;
}

/** Drops the pending clean-up that `call` performs, so that no object is freed twice. */
export function cancelCleanUp(cleanUps: Call[], call: Call): void {
  for (let at = cleanUps.length - 1; at >= 0; at--) {
    const { routine, args, library } = cleanUps[at]!;
    if (routine !== (wrappedBy(call.routine) ?? call.routine) || library !== call.library) continue;
    const object = lastParameters.get(routine)!;
    if ((args[object] ?? object) !== (call.args[object] ?? object)) continue;
    cleanUps.splice(at, 1);
    return;
  }
}

import type { Call } from './program.ts';
import { type RoutineName, routineNames, routines } from './routines/index.ts';
import type { Routine } from './routines/roles.ts';

const lastParameters = new Map(routineNames.map((name) => [name, Object.keys(routines[name].parameters).at(-1)!]));

/** The call that undoes this one, whose routine must have a `releasedBy`. */
export function releaseOf({ routine, args, library, heap }: Call): Call {
  const { releasedBy, releaseArguments }: Routine = routines[routine];
  const release = { routine: releasedBy as RoutineName, args: releaseArguments ?? args };
  return library || heap ? { ...release, ...(library && { library }), ...(heap && { heap }) } : release;
}

/** An object that the program releases itself must not be released again. */
export function forgetRelease(releases: Call[], call: Call): void {
  for (let at = releases.length - 1; at >= 0; at--) {
    const { routine, args, library } = releases[at]!;
    if (routine !== call.routine || library !== call.library) continue;
    const object = lastParameters.get(routine)!;
    if ((args[object] ?? object) !== (call.args[object] ?? object)) continue;
    releases.splice(at, 1);
    return;
  }
}

import type { Program } from '../../model/program.ts';
import { routineNames, routines } from '../../model/routines/index.ts';
import { planOf } from '../../model/routines/plans.ts';
import { nearestTo } from '../../support/nearest.ts';
import { smallCases } from '../cases.ts';
import type { Property } from '../property.ts';

const SAMPLE = { cases: 20, maxVertices: 8 };

/** Scotch would be blamed for what it makes of a missing number, or of an object that nothing has initialised. */
export function requireSoundCalls(property: Property): void {
  for (const inputs of smallCases(property, SAMPLE)) {
    const mistake = unknownRoutine(property.routine) ?? mistakeIn(property.program(inputs));
    if (mistake) throw new TypeError(`${property.id} ${mistake}`);
  }
}

function mistakeIn(program: Program): string | undefined {
  const made = new Set<unknown>();
  for (const call of program) {
    if (typeof call?.routine !== 'string')
      return 'gives something in `calls` that is no call. Is a ... missing before a list of calls?';
    const { routine, args } = call;
    if (unknownRoutine(routine)) return unknownRoutine(routine);
    const { parameters } = planOf(routine);
    const stray = Object.keys(args).find((name) => !parameters.some((one) => one.name === name));
    if (stray && !/Build$|Exit$/.test(routine))
      return `gives ${routine} the argument "${stray}", and it takes ${parameters.map(({ name }) => name).join(', ')}`;
    const missing = parameters.find(({ kind, name }) => kind === 'value' && args[name] === undefined);
    if (missing) return `gives ${routine} no "${missing.name}"`;
    const objects = parameters
      .filter(({ kind, name }) => kind === 'object' && args[name] !== null)
      .map(({ name }) => args[name] ?? name);
    const isMaker = /Init$|^archDom|HaloAsync/.test(routine);
    const unmade = isMaker ? undefined : objects.find((name) => !made.has(name));
    if (unmade) return `gives ${routine} the object "${unmade}", which no earlier call initialises`;
    for (const name of objects) made.add(name);
  }
  return undefined;
}

function unknownRoutine(name: string): string | undefined {
  if (Object.hasOwn(routines, name)) return undefined;
  const nearest = nearestTo(String(name).replace(/^SCOTCH_/, ''), routineNames, 4);
  return `names the routine "${name}", which is not known${nearest ? `. Did you mean ${nearest}?` : ''}`;
}

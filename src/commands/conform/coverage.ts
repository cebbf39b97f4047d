import type { Check } from '../../model/diagnosis.ts';
import { smallCases } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { neededCalls } from '../../subjects/binding/needed-calls.ts';
import { FEATURES, type Hello } from '../../subjects/binding/protocol.ts';
import { toWire } from '../../subjects/binding/to-wire.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count, some } from '../../support/words.ts';

const SAMPLE = { cases: 10, maxVertices: 6 };
const SUGGESTIONS = 6;

/** Which properties an adapter can run, and the least work that would unlock more. */
export function checkCoverage(hello: Hello, properties: readonly Property[], runnable: readonly Property[]): Check[] {
  const idOf = ({ id }: Property) => id;
  const ids = (listed: readonly Property[]) => some(listed.map(idOf), 6, ', ');
  const locked = properties
    .filter((property) => !runnable.includes(property))
    .map((property) => ({ property, lacks: fewestLacking(property, hello) }))
    .filter(({ lacks }) => lacks.length > 0);
  const steps = groupedBy(locked, ({ lacks }) => lacks.join())
    .map((alike) => ({ lacks: alike[0]!.lacks, unlocked: alike.map(({ property }) => property) }))
    .sort((left, right) => right.unlocked.length / right.lacks.length - left.unlocked.length / left.lacks.length)
    .slice(0, SUGGESTIONS)
    .map(({ lacks, unlocked }) => `${lacks.join(' + ')} would unlock ${ids(unlocked)}`);
  const features = FEATURES.filter((feature) => !hello.features.includes(feature));
  const detail = [
    `it can run ${runnable.length} of ${count(properties.length, 'property', 'properties')}${runnable.length > 0 ? `: ${ids(runnable)}` : ''}`,
    ...steps,
    ...(features.length > 0 ? [`more cases would run with the features ${features.join(', ')}`] : []),
  ].join('\n');
  if (runnable.length > 0) return [{ name: 'properties', status: 'ok', detail }];
  return [
    { name: 'properties', status: 'problem', detail, fix: 'Start with graphBuild and one routine that uses it.' },
  ];
}

/** The fewest routines that the adapter must add to run a case of the property. Empty if none would help. */
function fewestLacking(property: Property, hello: Hello): string[] {
  const choices = [...smallCases(property, SAMPLE)].map((inputs) => {
    const program = property.program(inputs);
    const needed = [...new Set(neededCalls(program, hello).needed.map(({ routine }) => routine))];
    const helps = toWire(program, { ...hello, routines: needed, features: [...FEATURES] }).kind === 'wired';
    return helps ? needed.filter((routine) => !hello.routines.includes(routine)).sort() : [];
  });
  return choices.filter(({ length }) => length > 0).sort((left, right) => left.length - right.length)[0] ?? [];
}

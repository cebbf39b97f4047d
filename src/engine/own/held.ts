import { defineInput, type Held } from '../../inputs/input.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { ranksOf } from '../../model/distribution.ts';
import type { Call, Program } from '../../model/program.ts';
import { caseSeeds, drawCase } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';

const SAMPLE = { cases: 60, maxVertices: 6 };

export function holdsString({ strategy }: Held): boolean {
  return strategy !== undefined && strategy !== 'default';
}

/** Why the property cannot hold these inputs. It goes by the calls, since these may have a value that no input has. */
export function heldRefusal(property: Property, { strategy, parts, threads, ranks }: Held): string | undefined {
  const held = { strategy, parts, threads, ranks };
  if ((strategy ?? parts ?? threads ?? ranks) === undefined) return undefined;
  if (holdsString(held) && !property.input.stringFamily) return 'it takes no strategy string from --strategy';
  const seedOf = caseSeeds(property, 0);
  for (let index = 0; index < SAMPLE.cases; index++) {
    const inputs = drawCase(property, { caseSeed: seedOf(index), maxVertices: SAMPLE.maxVertices }, held);
    const reason = conflict(property.program(inputs), held);
    if (reason) return reason;
  }
  return undefined;
}

/** The property, for which a case with another count of parts, threads or ranks is invalid. So a shrink keeps them. */
export function keepingCounts(property: Property, { parts, threads, ranks }: Held): Property {
  if ((parts ?? threads ?? ranks) === undefined) return property;
  const problem = (value: unknown) =>
    property.input.problem(value) ?? conflict(property.program(value as CaseInputs), { parts, threads, ranks });
  return { ...property, input: defineInput({ ...property.input, problem }) as Property['input'] };
}

/** How a program departs from what is held. */
export function conflict(program: Program, { strategy, parts, threads, ranks }: Held): string | undefined {
  if (strategy !== undefined && !usesStrategy(program, strategy)) return 'it makes strategies of its own';
  if (parts !== undefined) {
    if (program.some(({ args }) => args.partCount !== undefined && [args.partCount].flat()[0] !== parts))
      return 'it chooses its own part counts';
    if (mapsOntoOtherTarget(program, parts)) return 'it maps onto architectures of its own, whatever --parts is';
  }
  if (ranks !== undefined && ranksOf(program) !== ranks)
    return ranksOf(program) === 0 ? 'it runs on no MPI rank' : 'it chooses its own rank counts';
  if (threads === undefined) return undefined;
  if (program.some(({ args }) => (args.threads ?? threads) !== threads)) return 'it chooses its own thread counts';
  const own = program.flatMap((call) => call.threads ?? []);
  return (own.length > 0 ? own : [1]).every((count) => count === threads) ? undefined : 'it only runs on one thread';
}

function usesStrategy(program: Program, strategy: string): boolean {
  const fillers = program.filter(
    ({ routine, args }) => /^strat/.test(routine) && (/Build$/.test(routine) || 'source' in args),
  );
  if (strategy === 'default') return fillers.length === 0;
  return fillers.length > 0 && fillers.every(({ args }) => args.source === strategy);
}

function mapsOntoOtherTarget(program: Program, parts: number): boolean {
  if (!program.some(({ routine }) => /graph(Map|Remap)/.test(routine))) return false;
  const isHeld = ({ routine, args }: Call) =>
    routine === 'archInit' || (routine === 'archCmplt' && args.size === parts);
  return program.some((call) => call.routine.startsWith('arch') && !isHeld(call));
}

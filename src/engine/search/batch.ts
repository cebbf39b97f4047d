import { type Observation, type Unsupported, weightier } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import { caseDraws, drawCase, type Source } from '../../property/cases.ts';
import { judge } from '../../property/judge.ts';
import type { CaseInputs, Property } from '../../property/property.ts';
import { waiverFor } from '../../property/waivers.ts';
import { findRepeated, isThinnedOut, type Pattern, resembles } from '../cause/repeats.ts';
import type { Tally } from './tally.ts';

/** A run of positions. Position p is case `floor(p / targets)` on target `p % targets`: widths go side by side. */
export interface Batch extends Source {
  readonly property: string;
  readonly runSeed: number;
  readonly from: number;
  readonly to: number;
  /** For each target, the names of the known defects that it has. */
  readonly known: readonly (readonly string[])[];
  readonly patterns: readonly Pattern[];
  /** In `Date.now()` terms. */
  readonly deadline: number;
}

export interface BatchEnd {
  /** What the case at the tally's position showed, if the batch stopped there. */
  readonly suspect?: Observation;
  /** Why some case could not be run. */
  readonly unsupported?: Unsupported;
  /** Why some case was not meant for this target. It is worth saying only if none was. */
  readonly declined?: string;
  /** Clauses that could not be judged on some case, and why. */
  readonly unjudged?: ReadonlyMap<string, string>;
}

type Execute = (program: Program, target: number) => Observation | Promise<Observation>;

/** A case, and the calls that it makes. */
export interface Drawn {
  readonly inputs: CaseInputs;
  readonly program: Program;
}

export function casesOf(property: Property, batch: Batch): (index: number) => Drawn {
  const drawOf = caseDraws(property, batch.runSeed, batch);
  return (index) => {
    const inputs = drawCase(property, drawOf(index), batch.graph);
    return { inputs, program: property.program(inputs) };
  };
}

/** Whether a case is left out, since it would only show a defect that we already have. */
export function skipper(property: Property, { known, patterns }: Batch) {
  const waivers = known.map((defects) => waiverFor(property, defects));
  return (inputs: CaseInputs, index: number, target: number): boolean =>
    waivers[target]!.avoids(inputs) ||
    patterns.some((pattern) => isThinnedOut(pattern, index) && resembles(pattern, property, inputs, target));
}

/** Draws, runs and judges cases, up to the first failure that is neither known nor a repeat. */
export async function searchBatch(
  property: Property,
  batch: Batch,
  execute: Execute,
  tally: Tally,
  caseAt = casesOf(property, batch),
): Promise<BatchEnd> {
  const { patterns } = batch;
  const waivers = batch.known.map((defects) => waiverFor(property, defects));
  const skips = skipper(property, batch);
  let drawn!: Drawn;
  const unjudged = new Map<string, string>();
  let end: BatchEnd = { unjudged };
  for (let position = batch.from; position < batch.to; position++) {
    const index = Math.floor(position / waivers.length);
    const target = position % waivers.length;
    if (target === 0 && position > batch.from && Date.now() > batch.deadline) break;
    if (target === 0 || position === batch.from) drawn = caseAt(index);
    const { inputs, program } = drawn;
    tally.position = position - batch.from;
    tally.add(target, 'cases');
    if (skips(inputs, index, target)) {
      tally.add(target, 'excluded');
      continue;
    }
    tally.add(target, 'executed');
    const running = execute(program, target);
    const observation = running instanceof Promise ? await running : running;
    if (observation.kind === 'unsupported') {
      tally.add(target, 'executed', -1);
      if (observation.byDesign) tally.add(target, 'cases', -1);
      end = observation.byDesign
        ? { ...end, declined: observation.reason }
        : { ...end, unsupported: weightier(end.unsupported, observation) };
    } else if (observation.kind !== 'returned') return { ...end, suspect: observation };
    const failures = judge(property, inputs, observation, unjudged);
    if (failures.length === 0) continue;
    const unexplained = waivers[target]!.unexplained(inputs, observation, failures);
    if (unexplained.length < failures.length) tally.add(target, 'excluded');
    if (unexplained.some((failure) => findRepeated(patterns, failure, property, inputs, target) < 0)) {
      return { ...end, suspect: observation };
    }
    tally.spoilers += unexplained.length + failures.filter(({ symptom }) => symptom === 'overrun').length;
  }
  return end;
}

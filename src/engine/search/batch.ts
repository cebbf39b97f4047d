import type { CaseInputs } from '../../inputs/record.ts';
import type { Failure } from '../../model/failure.ts';
import { type Observation, preferredSkip, type Unsupported } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import { judge } from '../../property/judge.ts';
import type { Property } from '../../property/property.ts';
import { findProperty, type Suite, waiverFor } from '../../property/suite.ts';
import type { Waiver } from '../../property/trigger.ts';
import type { TaskRunner } from '../../subjects/common/subject.ts';
import { findRepeated, isThinnedOut, type RepeatPattern, resembles } from '../cause/repeats.ts';
import { caseFinder, pickAt, type WaveSource } from './choice.ts';
import { type Harvest, Harvester } from './harvest.ts';
import type { Rationed } from './ration.ts';
import { Tally } from './tally.ts';

/** A case that a known defect touches costs about this many others, since it runs apart. */
const TOUCHED_SURCHARGE = 8;

/** A range of positions. Position p is case `floor(p / targets)` on target `p % targets`, so targets alternate. */
export interface Batch extends WaveSource {
  readonly property: string;
  readonly runSeed: number;
  readonly from: number;
  readonly to: number;
  /** For each target, the names of the known defects that it has. */
  readonly known: readonly (readonly string[])[];
  /** For a batch of cases that known defects touch: their positions, which `from` and `to` then count. */
  readonly touched?: readonly number[] | undefined;
  readonly rationed?: readonly Rationed[] | undefined;
  readonly patterns: readonly RepeatPattern[];
  /** In `Date.now()` terms. */
  readonly deadline: number;
}

export interface BatchEnd {
  /** What the case at the tally's position showed, if the batch stopped there. */
  readonly suspect?: Observation;
  /** In a batch of touched cases, those that returned with a failure that was excused. */
  readonly excused?: readonly { readonly position: number; readonly observation: Observation }[];
  /** Why some case could not be run. */
  readonly unsupported?: Unsupported;
  /** Why some case was not meant for this target. It is reported only if no case ran. */
  readonly declined?: string;
  /** Clauses that could not be judged on some case, and why. */
  readonly unjudged?: ReadonlyMap<string, string>;
  readonly harvest?: Harvest | undefined;
}

export type Execute = (program: Program, target: number, watched?: number) => Observation | Promise<Observation>;

export interface DrawnCase {
  readonly inputs: CaseInputs;
  readonly program: Program;
}

/** A batch, with its names looked up in a suite. */
export interface BatchCases {
  readonly batch: Batch;
  readonly property: Property;
  readonly waivers: readonly Waiver[];
  caseAt(index: number): DrawnCase;
  /** Why a case is not run in this batch, if it is not. */
  skips(inputs: CaseInputs, index: number, target: number): Skip | undefined;
}

/** `apart`: a known defect touches it. `avoided`: that one is rationed. `repeat`: it would show a finding again. */
type Skip = 'apart' | 'avoided' | 'repeat';

/** The position of the case that a batch comes to at a step between `from` and `to`. */
export function positionAt({ touched }: Pick<Batch, 'touched'>, step: number): number {
  return touched?.[step] ?? step;
}

export function casesOf(suite: Suite, batch: Batch): BatchCases {
  const property = findProperty(suite, batch.property)!;
  const waivers = batch.known.map((defects) => waiverFor(suite, property, defects));
  const rationed = batch.rationed?.map(({ defects, most }) => ({ waiver: waiverFor(suite, property, defects), most }));
  const find = caseFinder(property, batch.runSeed, batch);
  return {
    batch,
    property,
    waivers,
    caseAt(index) {
      const { inputs } = find(index);
      return { inputs, program: property.program(inputs) };
    },
    skips(inputs, index, target) {
      if (!batch.touched && waivers[target]!.touches(inputs)) return 'apart';
      const ration = rationed?.[target];
      if (ration?.waiver.touches(inputs) && --ration.most >= 0) return 'avoided';
      const isRepeat = (pattern: RepeatPattern) =>
        isThinnedOut(pattern, index) && resembles(pattern, property, inputs, target);
      return batch.patterns.some(isRepeat) ? 'repeat' : undefined;
    },
  };
}

/** The search loop as a worker's task. It answers null if the worker's copy of the suite lacks the property. */
export function searchTask(suite: Suite): TaskRunner {
  return async (input, execute, progress) =>
    findProperty(suite, (input as Batch).property)
      ? searchBatch(casesOf(suite, input as Batch), execute, new Tally(progress))
      : null;
}

/** The search loop. It draws, runs and judges cases, up to the first failure that is neither known nor a repeat. */
export async function searchBatch(cases: BatchCases, execute: Execute, tally: Tally): Promise<BatchEnd> {
  const { seen, touched, choice } = cases.batch;
  const harvester = seen && new Harvester(seen, (index) => pickAt(choice, index), touched ? TOUCHED_SURCHARGE : 1);
  return { ...(await runCases(cases, execute, tally, harvester)), harvest: harvester?.harvest };
}

async function runCases(cases: BatchCases, execute: Execute, tally: Tally, harvester?: Harvester): Promise<BatchEnd> {
  const { batch, property, waivers, caseAt, skips } = cases;
  let drawn!: DrawnCase;
  const unjudged = new Map<string, string>();
  const skipped = new Map<string, string>();
  const excused: { position: number; observation: Observation }[] = [];
  let end: BatchEnd = { unjudged, excused };
  for (let step = batch.from, drawnIndex = -1; step < batch.to; step++) {
    const position = positionAt(batch, step);
    const index = Math.floor(position / waivers.length);
    const target = position % waivers.length;
    if (index !== drawnIndex) {
      if (step > batch.from && Date.now() > batch.deadline) break;
      drawn = caseAt(index);
      drawnIndex = index;
    }
    const { inputs, program } = drawn;
    tally.position = step - batch.from;
    const skip = skips(inputs, index, target);
    if (skip === 'apart') tally.setApart();
    else tally.add(target, 'cases');
    if (skip && skip !== 'apart') tally.exclude(target, skip);
    if (skip) continue;
    tally.add(target, 'executed');
    const running = execute(program, target, harvester?.watchedFor(index));
    const observation = running instanceof Promise ? await running : running;
    if (observation.kind === 'unsupported') {
      tally.add(target, 'executed', -1);
      if (observation.byDesign) tally.add(target, 'cases', -1);
      end = observation.byDesign
        ? { ...end, declined: observation.reason }
        : { ...end, unsupported: preferredSkip(end.unsupported, observation) };
    } else if (observation.kind !== 'returned' || observation.lacksRanks) return { ...end, suspect: observation };
    const failures = judge(property, inputs, observation, skipped);
    const unexplained = failures.length === 0 ? failures : waivers[target]!.unexplained(inputs, observation, failures);
    if (observation.kind === 'returned' && !observation.failed) {
      for (let at = 0; at < property.clauses.length; at++) {
        const clause = property.clauses[at]![0];
        if (tally.hasJudged(target, at) || skipped.has(clause) || isExcused(clause, failures, unexplained)) continue;
        tally.setJudged(target, at);
      }
    }
    if (harvester && observation.kind === 'returned' && observation.ran && unexplained.length === 0)
      harvester.add(inputs, index, observation.ran);
    if (skipped.size > 0) {
      for (const [clause, reason] of skipped) unjudged.set(clause, reason);
      skipped.clear();
    }
    if (failures.length === 0) continue;
    if (unexplained.length < failures.length) tally.exclude(target, 'excused');
    if (batch.touched && unexplained.length === 0) excused.push({ position, observation });
    if (unexplained.some((failure) => findRepeated(batch.patterns, failure, property, inputs, target) < 0)) {
      return { ...end, suspect: observation };
    }
    tally.taints += unexplained.length + failures.filter(({ symptom }) => symptom === 'overrun').length;
  }
  return end;
}

/** An audit fails once for each name, so an excuse for one name leaves the others judged. */
function isExcused(clause: string, failures: readonly Failure[], unexplained: readonly Failure[]): boolean {
  const breaks = (failure: Failure) => failure.clause === clause;
  return failures.some((failure) => breaks(failure) && failure.symptom !== 'abi') && !unexplained.some(breaks);
}

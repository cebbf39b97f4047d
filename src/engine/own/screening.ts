import type { DefectRecord } from '../../model/defect.ts';
import { type Failure, signatureOf } from '../../model/failure.ts';
import type { Property } from '../../property/property.ts';
import type { RepeatPattern } from '../cause/repeats.ts';
import type { Screen } from '../search/setting.ts';
import type { Evidence } from '../trial.ts';
import type { Explainer } from './explainer.ts';
import { routineTested } from './routines.ts';

/** A defect's cases are run until its failures have cost this much. By then it is named, and they only take time. */
const COSTS = { most: 32, hang: 12, other: 1 };
const LONGEST_INPUT = 60;

/** A failure of the user's own call, before any shrinking. */
export interface Sighting {
  readonly target: number;
  readonly failure: Failure;
  /** The case's inputs other than the graph, in words. */
  readonly inputs: readonly string[];
  /** The known defects that account for it. */
  readonly defects: readonly DefectRecord[];
  /** The routine that the case was to test, if the failure ended the case. */
  readonly stops: string | undefined;
}

/** Lets one property try every case, and only asks about known defects once a case has failed. */
export class Screening implements Screen {
  /** For each target, the defects whose cases the search leaves out from now on. */
  readonly known: string[][];
  readonly sightings: Sighting[] = [];
  readonly #property: Property;
  readonly #explainer: Explainer;
  readonly #costs = new Map<string, number>();

  constructor(property: Property, explainer: Explainer) {
    this.#property = property;
    this.#explainer = explainer;
    this.known = explainer.targets.map(() => []);
  }

  /** For a search of generated graphs, in which only the defects of strings are about the user's call. */
  async avoidUnrelated(): Promise<void> {
    for (const [at, names] of (await this.#explainer.apartFromStrings(this.#property)).entries())
      for (const name of names) this.#leaveOut(name, at);
  }

  /** A verdict on a target needs a failure that was seen there. */
  narrow(patterns: readonly RepeatPattern[]): RepeatPattern[] {
    const wasSeen = ({ signatures }: RepeatPattern, at: number) =>
      this.sightings.some(({ target, failure }) => target === at && signatures.includes(signatureOf(failure)));
    return patterns.map((pattern) => ({ ...pattern, targets: pattern.targets.filter((at) => wasSeen(pattern, at)) }));
  }

  async unexplained(evidence: readonly Evidence[], target: number): Promise<Evidence[]> {
    const rest: Evidence[] = [];
    for (const seen of evidence) {
      const answer = await this.#explainer.explain(seen, target);
      if (!answer) continue;
      this.#note(answer.seen, target, answer.defects);
      for (const { name } of answer.defects) this.#charge(name, target, seen.failure);
      if (answer.defects.length > 0) continue;
      rest.push(answer.smallest);
      // The shrinker must now keep clear of every known defect.
      for (const [at, names] of (await this.#explainer.inForce(this.#property)).entries())
        for (const name of names) if (!answer.ruledOut.includes(name)) this.#leaveOut(name, at);
    }
    return rest;
  }

  #note({ failure, inputs, observation }: Evidence, target: number, defects: readonly DefectRecord[]): void {
    const isStopped = observation.kind !== 'returned' || observation.failed;
    const stops = isStopped ? routineTested(this.#property, inputs) : undefined;
    const key = (one: Omit<Sighting, 'inputs'>) =>
      [one.target, signatureOf(one.failure), one.stops, ...one.defects.map(({ name }) => name)].join();
    const sighting = { target, failure, defects, stops };
    if (!this.sightings.some((other) => key(other) === key(sighting)))
      this.sightings.push({ ...sighting, inputs: otherInputs(this.#property.input.describe(inputs)) });
  }

  #charge(name: string, target: number, { symptom }: Failure): void {
    const cost = (this.#costs.get(`${name} ${target}`) ?? 0) + (symptom === 'hang' ? COSTS.hang : COSTS.other);
    this.#costs.set(`${name} ${target}`, cost);
    if (cost > COSTS.most) this.#leaveOut(name, target);
  }

  #leaveOut(name: string, target: number): void {
    if (!this.known[target]!.includes(name)) this.known[target]!.push(name);
  }
}

/** The first line of each input but the graph. A description has the input's name in its first columns. */
function otherInputs(description: readonly string[]): string[] {
  return description
    .filter((line) => !/^( |graph |mesh )/.test(line))
    .map((line) => line.replace(/ +/g, ' '))
    .map((line) => (line.length > LONGEST_INPUT ? `${line.slice(0, LONGEST_INPUT)}…` : line));
}

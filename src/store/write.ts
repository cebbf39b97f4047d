import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CaseInputs } from '../inputs/record.ts';
import type { Signature } from '../model/failure.ts';
import { type Finding, isStorable } from '../model/finding.ts';
import { isByRecipe } from '../model/graph/recipe.ts';
import { cName } from '../model/routines/index.ts';
import { needsOutputs, type Property } from '../property/property.ts';
import { findProperty, type Suite } from '../property/suite.ts';
import { readableJson } from '../support/json.ts';
import { messageOf } from '../support/user-error.ts';
import { writeWhole } from '../support/write-file.ts';
import { readReplay } from './read.ts';
import { REPLAY_FORMAT, type ReplayData } from './schema.ts';

/** Stores the findings of one run. A file that was there before is only ever replaced by its own shrunk case. */
export class ReplayWriter {
  /** Findings that could not be stored. They are still reported. */
  readonly problems: string[] = [];
  readonly #folder: string;
  readonly #runSeed: number;
  readonly #suite: Suite;
  readonly #written = new Map<string, string>();

  constructor(folder: string, runSeed: number, suite: Suite) {
    this.#folder = folder;
    this.#runSeed = runSeed;
    this.#suite = suite;
  }

  /** Gives the file that now holds the finding. */
  save(finding: Finding): string | undefined {
    const file = this.#written.get(finding.seed) ?? finding.file ?? this.#fileFor(finding.seed);
    const earlier = this.#written.has(finding.seed) ? undefined : readReplay(file, this.#suite);
    const kept = earlier && 'data' in earlier ? earlier.data : undefined;
    if (kept && (kept.shrunk || !finding.shrunk)) return file;
    try {
      const property = findProperty(this.#suite, finding.property)!;
      writeWhole(file, replayText(withCalls(finding, property), property, kept?.runSeed ?? this.#runSeed));
      if (!kept) this.#written.set(finding.seed, file);
      return file;
    } catch (error) {
      this.problems.push(`The finding ${finding.seed} could not be stored: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Removes what this run wrote for a seed that turned out to repeat another finding. */
  withdraw(seed: string): void {
    const file = this.#written.get(seed);
    if (file) rmSync(file, { force: true });
    this.#written.delete(seed);
  }

  /** Leaves a file for each of the final `findings` that should have one, and none for the others of those `found`. */
  settle(findings: readonly Finding[], found: readonly Finding[]): Finding[] {
    const stored = findings.map((one) => (isStorable(one) ? { ...one, file: this.save(one) } : one));
    for (const { seed } of found) if (!findings.some((finding) => finding.seed === seed)) this.withdraw(seed);
    return stored;
  }

  #fileFor(seed: string): string {
    for (let attempt = 1; ; attempt++) {
      const file = join(this.#folder, attempt === 1 ? `${seed}.json` : `${seed}.${attempt}.json`);
      if (!existsSync(file)) return file;
      const there = readReplay(file, this.#suite);
      if ('data' in there && there.data.seed === seed) return file;
    }
  }
}

/** Gives a finding of another run a replay in this store. A file that is there is left as it is. */
export function storeIfAbsent(finding: Finding, folder: string, suite: Suite, runSeed: number | undefined): string {
  const file = join(folder, `${finding.seed}.json`);
  if (!existsSync(file)) writeWhole(file, replayText(finding, findProperty(suite, finding.property), runSeed));
  return file;
}

/** A case as it is stored and reported: its inputs, and the calls that they lead to, unless those would spell out a recipe. */
export function caseData(property: Property, inputs: CaseInputs): { inputs: CaseInputs; calls?: object[] } {
  if (holdsRecipe(inputs)) return { inputs };
  const calls = property.program(inputs).map((call) => ({ ...call, routine: cName(call.routine) }));
  return { inputs, calls };
}

/** An unshrunk case may be huge, so only a minimal one gets its calls. */
export function withCalls(finding: Finding, property: Property): Finding {
  return finding.shrunk ? { ...finding, case: caseData(property, finding.case.inputs as CaseInputs) } : finding;
}

type Storable = (Finding | Omit<ReplayData, 'outputs'>) & Pick<Finding, 'outputs'>;

/** `property` is absent if this version does not have it. */
export function replayText(finding: Storable, property: Property | undefined, runSeed: number | undefined): string {
  const { seed, expected, observed, targets, shrunk, smallest, intermittent, distinctFrom, related } = finding;
  return readableJson({
    format: REPLAY_FORMAT,
    seed,
    ...signatureData(finding),
    expected,
    observed,
    outputs:
      shrunk && property && !holdsRecipe(finding.case.inputs as object)
        ? outputsThatShow(finding, property)
        : undefined,
    targets,
    runSeed,
    shrunk,
    smallest: shrunk ? smallest : undefined,
    intermittent,
    loss: finding.loss,
    distinctFrom,
    case: finding.case,
    related: related.flatMap((other) => (other.case ? [{ ...signatureData(other), case: other.case }] : [])),
    original: finding.original,
  });
}

/** The outputs to store for a C program. None if they are Scotch's header or exports, or numbers that JSON lacks. */
function outputsThatShow({ symptom, clause, outputs }: Storable, property: Property): object | undefined {
  const values = Object.values(outputs).flat();
  if (symptom === 'abi' || values.length === 0 || !needsOutputs(property, clause)) return undefined;
  return values.every((value) => typeof value !== 'number' || Number.isFinite(value)) ? outputs : undefined;
}

function holdsRecipe(inputs: object): boolean {
  return Object.values(inputs).some(isByRecipe);
}

function signatureData({ property, routine, clause, symptom }: Signature & { readonly property: string }): object {
  return { property, routine, clause, symptom };
}

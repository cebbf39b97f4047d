import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Signature } from '../model/failure.ts';
import type { Finding } from '../model/finding.ts';
import type { Value } from '../model/observation.ts';
import { cName } from '../model/routines/index.ts';
import type { CaseInputs, Property } from '../property/property.ts';
import { needsOutputs } from '../property/property.ts';
import { readableJson } from '../support/json.ts';
import { messageOf } from '../support/user-error.ts';
import { writeWhole } from '../support/write-file.ts';
import { readReplay } from './read.ts';
import { type Intermittence, REPLAY_FORMAT } from './schema.ts';

/** Stores the findings of one run. A file that was there before is only ever replaced by its own shrunk form. */
export class ReplayWriter {
  /** Findings that could not be stored. They are still reported. */
  readonly problems: string[] = [];
  readonly #folder: string;
  readonly #runSeed: number;
  readonly #properties: readonly Property[];
  readonly #written = new Map<string, string>();

  constructor(folder: string, runSeed: number, properties: readonly Property[]) {
    this.#folder = folder;
    this.#runSeed = runSeed;
    this.#properties = properties;
  }

  /** Gives the file that now holds the finding. */
  save(finding: Finding): string | undefined {
    const file = this.#written.get(finding.seed) ?? finding.file ?? this.#fileFor(finding.seed);
    const earlier = this.#written.has(finding.seed) ? undefined : readReplay(file, this.#properties);
    const kept = earlier && 'data' in earlier ? earlier.data : undefined;
    if (kept && (kept.shrunk || !finding.shrunk)) return file;
    try {
      writeWhole(file, replayText(storableOf(finding), finding.main.property, kept?.runSeed ?? this.#runSeed));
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

  #fileFor(seed: string): string {
    for (let attempt = 1; ; attempt++) {
      const file = join(this.#folder, attempt === 1 ? `${seed}.json` : `${seed}.${attempt}.json`);
      if (!existsSync(file)) return file;
      const there = readReplay(file, this.#properties);
      if ('data' in there && there.data.seed === seed) return file;
    }
  }
}

/** A case as it is stored and reported: its inputs, and the calls that they lead to. */
export function caseData(property: Property, inputs: CaseInputs): { inputs: CaseInputs; calls: object[] } {
  const calls = property.program(inputs).map((call) => ({ ...call, routine: cName(call.routine) }));
  return { inputs, calls };
}

/** A finding as both a run and a report hold it. */
export interface Storable extends Signature {
  readonly seed: string;
  readonly property: string;
  readonly expected?: string | undefined;
  readonly observed?: string | undefined;
  readonly outputs: Readonly<Record<string, Value>>;
  readonly targets?: readonly string[] | undefined;
  readonly shrunk: boolean;
  readonly smallest?: boolean | undefined;
  readonly intermittent?: Intermittence | undefined;
  readonly distinctFrom?: readonly string[] | undefined;
  readonly case: object;
  readonly related: readonly (Signature & { readonly property: string; readonly case?: object })[];
  readonly original?: object | undefined;
}

/** `property` is absent if this version does not have it. */
export function replayText(finding: Storable, property: Property | undefined, runSeed: number | undefined): string {
  const { seed, expected, observed, targets, shrunk, smallest, intermittent, distinctFrom, related } = finding;
  return readableJson({
    format: REPLAY_FORMAT,
    seed,
    ...signatureData(finding),
    expected,
    observed,
    outputs: shrunk && property ? outputsThatShow(finding, property) : undefined,
    targets,
    runSeed,
    shrunk,
    smallest,
    intermittent,
    distinctFrom,
    case: finding.case,
    related: related.flatMap((other) => (other.case ? [{ ...signatureData(other), case: other.case }] : [])),
    original: finding.original,
  });
}

function storableOf(finding: Finding): Storable {
  const { property, inputs, failure, observation } = finding.main;
  return {
    ...finding,
    ...failure,
    property: property.id,
    outputs: observation.kind === 'returned' ? observation.values : {},
    targets: finding.targets.map(({ id }) => id),
    case: finding.shrunk ? caseData(property, inputs) : { inputs },
    related: finding.related.map((one) => ({
      ...one.failure,
      property: one.property.id,
      case: { inputs: one.inputs },
    })),
    original: finding.original && { inputs: finding.original },
  };
}

/** For the C program. A build's header and exports are not ours to keep, and JSON has no infinity. */
function outputsThatShow({ symptom, clause, outputs }: Storable, property: Property): object | undefined {
  const values = Object.values(outputs).flat();
  if (symptom === 'abi' || values.length === 0 || !needsOutputs(property, clause)) return undefined;
  return values.every((value) => typeof value !== 'number' || Number.isFinite(value)) ? outputs : undefined;
}

function signatureData({ property, routine, clause, symptom }: Storable['related'][number]): object {
  return { property, routine, clause, symptom };
}

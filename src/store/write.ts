import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cName } from '../case/routines/index.ts';
import type { Evidence, Finding } from '../finding/finding.ts';
import { needsOutputs } from '../property/demand.ts';
import type { CaseInputs, Property } from '../property/property.ts';
import { readableJson } from '../support/json.ts';
import { messageOf } from '../support/user-error.ts';
import { writeWhole } from '../support/write-file.ts';
import { readReplay } from './read.ts';
import { REPLAY_FORMAT } from './schema.ts';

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
      writeWhole(file, readableJson(replayOf(finding, kept?.runSeed ?? this.#runSeed)));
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

function replayOf(
  { seed, main, related, original, targets, shrunk, smallest, distinctFrom }: Finding,
  runSeed: number,
): object {
  const { expected, observed } = main.failure;
  return {
    format: REPLAY_FORMAT,
    seed,
    ...signatureData(main),
    expected,
    observed,
    outputs: shrunk ? outputsThatShow(main) : undefined,
    targets: targets.map(({ id }) => id),
    runSeed,
    shrunk,
    smallest,
    distinctFrom,
    case: shrunk ? caseData(main.property, main.inputs) : { inputs: main.inputs },
    related: related.map((other) => ({ ...signatureData(other), case: { inputs: other.inputs } })),
    original: original && { inputs: original },
  };
}

/** For the C program. A build's header and exports are not ours to keep, and JSON has no infinity. */
function outputsThatShow({ property, failure, observation }: Evidence): object | undefined {
  if (observation.kind !== 'returned' || failure.symptom === 'abi' || !needsOutputs(property, failure.clause))
    return undefined;
  const fitsJson = Object.values(observation.values)
    .flat()
    .every((value) => typeof value !== 'number' || Number.isFinite(value));
  return fitsJson ? observation.values : undefined;
}

function signatureData({ property, failure: { routine, clause, symptom } }: Evidence): object {
  return { property: property.id, routine, clause, symptom };
}

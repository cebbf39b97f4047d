import * as v from 'valibot';
import { SYMPTOMS } from '../model/failure.ts';

export const REPLAY_FORMAT = 1;

const signature = { property: v.string(), routine: v.string(), clause: v.string(), symptom: v.picklist(SYMPTOMS) };

/** The property checks the inputs. */
const storedCase = v.object({ inputs: v.unknown(), calls: v.optional(v.array(v.unknown())) });

const defectRecord = v.object({
  name: v.string(),
  summary: v.string(),
  /** Which cases its trigger matches, in words. */
  trigger: v.string(),
  releases: v.object({ failing: v.array(v.string()), fixedIn: v.optional(v.string()) }),
  /** If it only shows in one width. */
  width: v.optional(v.picklist([32, 64])),
  /** If it is the fault of this binding. `releases` are then the binding's. */
  binding: v.optional(v.string()),
  /** If only one way of building a release has it. */
  build: v.optional(v.picklist(['suffixed', 'conda'])),
  /** If it reads memory that cannot be poisoned, so that its replay can pass by luck. */
  erratic: v.optional(v.literal(true)),
});

const amount = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const MOST_TRIES = 100_000;

/** It failed `failures` times in `cases`. With `tries`, so many runs of its case all but surely show it. */
export const intermittence = v.object({
  failures: amount(Number.MAX_SAFE_INTEGER),
  cases: amount(Number.MAX_SAFE_INTEGER),
  tries: v.optional(amount(MOST_TRIES)),
  /** Each try takes a worker of its own, since the failure comes in some processes and not in others. */
  fresh: v.optional(v.literal(true)),
});

/** docs/replays.md describes each field. Fields that are not listed here are ignored. */
export const replaySchema = v.object({
  format: v.literal(REPLAY_FORMAT),
  seed: v.pipe(
    v.string(),
    v.regex(/^\w[\w.-]*$/, 'a seed is a letter or digit, then letters, digits, dots, dashes and underscores'),
  ),
  defect: v.optional(defectRecord),
  ...signature,
  expected: v.optional(v.string()),
  observed: v.optional(v.string()),
  outputs: v.optional(v.record(v.string(), v.nullable(v.union([v.number(), v.string(), v.array(v.number())])))),
  targets: v.optional(v.array(v.string()), []),
  runSeed: v.optional(v.number()),
  shrunk: v.optional(v.boolean(), true),
  smallest: v.optional(v.boolean()),
  intermittent: v.optional(intermittence),
  distinctFrom: v.optional(v.array(v.string()), []),
  case: storedCase,
  related: v.optional(v.array(v.object({ ...signature, case: storedCase })), []),
  original: v.optional(storedCase),
});

export type ReplayData = v.InferOutput<typeof replaySchema>;

export type Intermittence = v.InferOutput<typeof intermittence>;

export type DefectRecord = v.InferOutput<typeof defectRecord>;

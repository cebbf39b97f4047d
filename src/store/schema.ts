import * as v from 'valibot';
import { lossSchema } from '../model/comparison.ts';
import { type DefectRecord, defectRecord } from '../model/defect.ts';
import { SYMPTOMS } from '../model/failure.ts';
import { intermittence } from '../model/finding.ts';

export const REPLAY_FORMAT = 1;

export const fileName = v.pipe(
  v.string(),
  v.regex(/^\w[\w.-]*$/, 'a seed is a letter or digit, then letters, digits, dots, dashes and underscores'),
);

const signature = { property: v.string(), routine: v.string(), clause: v.string(), symptom: v.picklist(SYMPTOMS) };

/** The property checks the inputs. */
const storedCase = v.object({ inputs: v.unknown(), calls: v.optional(v.array(v.unknown())) });

/** docs/replays.md describes each field. Fields that are not listed here are ignored. */
export const replaySchema = v.object({
  format: v.literal(REPLAY_FORMAT),
  seed: fileName,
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
  loss: v.optional(lossSchema),
  distinctFrom: v.optional(v.array(v.string()), []),
  case: storedCase,
  related: v.optional(v.array(v.object({ ...signature, case: storedCase })), []),
  original: v.optional(storedCase),
});

export type ReplayData = v.InferOutput<typeof replaySchema> & { readonly defect?: DefectRecord | undefined };

import * as v from 'valibot';
import type { CaseInputs } from '../inputs/record.ts';
import { behaviourSchema } from '../model/behaviour.ts';
import { lossSchema } from '../model/comparison.ts';
import { coverageSchema } from '../model/coverage.ts';
import { siteOf } from '../model/death.ts';
import { EXPOSURES } from '../model/exposure.ts';
import { SYMPTOMS } from '../model/failure.ts';
import { type FailureRecord, intermittence, suspectFunction } from '../model/finding.ts';
import { REPORT_FORMAT, type Report } from '../model/report.ts';
import { graphReport } from '../model/verdict.ts';
import { findProperty, type Suite } from '../property/suite.ts';
import { rethrowShortage } from '../support/machine-error.ts';
import { parsed } from '../support/parse.ts';
import { readJson } from '../support/read-json.ts';
import { messageOf, UserError } from '../support/user-error.ts';

const texts = v.array(v.string());
const amount = v.pipe(v.number(), v.minValue(0));
const replayed = { seed: v.string(), property: v.string(), targets: texts };

const storedCase = v.looseObject({ inputs: v.looseObject({}) });

const frame = v.looseObject({
  function: v.string(),
  file: v.optional(v.string()),
  line: v.optional(amount),
  address: v.optional(v.string()),
});
const death = v.looseObject({ sanitizer: v.optional(v.string()), frames: v.optional(v.array(frame)) });

const symptom = {
  ...v.entriesFromList(['property', 'clause', 'basis', 'routine', 'promise', 'expected', 'observed'], v.string()),
  symptom: v.picklist(SYMPTOMS),
  size: v.looseObject({ vertices: amount, edges: amount }),
  traits: v.optional(texts),
  shownIn: v.optional(v.string()),
  section: v.optional(v.string()),
  facts: v.optional(death),
  badAccess: v.optional(death),
};

const finding = v.looseObject({
  change: v.optional(v.object({ file: v.string(), line: v.number(), function: v.string(), since: v.string() })),
  ...symptom,
  // It becomes the name of a file.
  seed: v.pipe(v.string(), v.regex(/^\w[\w.-]*$/)),
  status: v.picklist(['new', 'known', 'flaky']),
  ...v.entriesFromList(['targets', 'holdsOn', 'description', 'messages'], texts),
  exposure: v.optional(v.picklist(EXPOSURES)),
  site: v.optional(frame),
  suspectFunctions: v.optional(v.array(suspectFunction)),
  executions: amount,
  vertices: v.array(v.number()),
  case: storedCase,
  outputs: v.looseObject({}),
  related: v.array(v.looseObject({ ...symptom, case: v.optional(storedCase) })),
  original: v.optional(storedCase),
  intermittent: v.optional(intermittence),
  loss: v.optional(lossSchema),
  extent: v.optional(
    v.looseObject({ cases: amount, ratio: amount, graphs: v.string(), choices: v.record(v.string(), v.string()) }),
  ),
  sightings: v.optional(amount),
  accepted: v.optional(v.object({ reason: v.string() })),
});

const reportSchema = v.looseObject({
  format: v.literal(REPORT_FORMAT),
  seed: v.union([v.number(), v.string()]),
  seconds: amount,
  shard: v.optional(v.looseObject({ index: amount, count: amount })),
  targets: v.array(v.looseObject(v.entriesFromList(['id', 'version', 'suffix', 'path', 'spec'], v.string()))),
  results: v.array(
    v.looseObject({
      ...v.entriesFromList(['property', 'target'], v.string()),
      status: v.picklist(['passed', 'failed', 'known', 'skipped']),
      ...v.entriesFromList(['cases', 'executed', 'excluded', 'seconds'], amount),
      ...v.entriesFromList(['avoided', 'excused'], v.optional(amount)),
      neverJudged: v.optional(texts),
      ranks: v.optional(v.array(amount)),
    }),
  ),
  findings: v.array(finding),
  fixed: v.array(v.looseObject(replayed)),
  replayed: v.optional(v.array(v.looseObject({ ...replayed, outcome: v.string() }))),
  reach: v.optional(v.looseObject({ sampled: amount, counts: v.record(v.string(), v.record(v.string(), amount)) })),
  coverage: v.optional(v.array(coverageSchema)),
  corpus: v.optional(v.array(v.object({ property: v.string(), cases: v.array(v.looseObject({})) }))),
  graphs: v.optional(v.array(graphReport)),
  behaviours: v.optional(v.array(behaviourSchema)),
  // A merge does not pass them on.
  comparisons: v.optional(
    v.pipe(
      v.unknown(),
      v.transform(() => undefined),
    ),
  ),
  notes: texts,
  warnings: texts,
});

export function readReport(file: string, suite: Suite): Report {
  const report = parseReport(file);
  const current = <One extends FailureRecord>(failure: One) => withTraits(withSanitizerFacts(failure), suite);
  const findings = report.findings.map((one) => ({ ...current(one), related: one.related.map(current) }));
  return { ...report, findings: findings.map((one) => ({ ...one, site: one.site ?? siteOf(one.facts ?? {}) })) };
}

/** Older reports do not list the traits of a case. One that the suite cannot read stays without them. */
function withTraits<One extends FailureRecord>(failure: One, suite: Suite): One {
  const input = findProperty(suite, failure.property)?.input;
  const inputs = failure.case?.inputs;
  if (failure.traits || !input || input.problem(inputs)) return failure;
  return { ...failure, traits: input.traits(inputs as CaseInputs) };
}

/** Older reports have no facts, and name a sanitizer's line only in this sentence, whose wording they fix. */
function withSanitizerFacts<One extends FailureRecord>(failure: One): One {
  const [, sanitizer, name, file, line] =
    /^stopped by a sanitizer \((.+) in (\S+), (\S+):(\d+)\)/.exec(failure.observed) ?? [];
  if (failure.facts || !name) return failure;
  return { ...failure, facts: { sanitizer, frames: [{ function: name, file, line: Number(line) }] } };
}

function parseReport(file: string): Report {
  try {
    const json = readJson(file, REPORT_FORMAT);
    // What the schema leaves out is only passed on.
    return parsed(reportSchema, json, (issue) => new Error(`it is not a report (${issue})`)) as unknown as Report;
  } catch (error) {
    rethrowShortage(error);
    throw new UserError(`Cannot merge ${file}: ${messageOf(error)}.`, 'Give the files that --json wrote.');
  }
}

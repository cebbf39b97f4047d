// How many of the recorded defects one search finds from nothing, how small, and as how many findings.
// Arguments go to the command, such as --target, --seed or --only.

import type { ReportFinding } from '../src/model/report.ts';
import { machine, scotchCheckWith, verdict } from './support/measure.ts';
import { inScratch } from './support/scratch.ts';

/** Defects that were known from plain C before any generator met them, with the vertices of that smallest case. */
const YARDSTICK: Readonly<Record<string, number>> = {
  'color-same-round': 2,
  'order-compressed-component': 3,
  'overlap-empty-side': 3,
  'induced-keeps-old-numbers': 2,
  'order-zero-load': 2,
  'part-empty-graph': 0,
  'match-ignores-ratio': 4,
  'tab-load-labels-shifted': 1,
  'mesh-order-lone-load': 2,
  'mesh-order-endless-coarsening': 121,
  'option-switches-on-value': 0,
  'metis-recursive-null-ubvec': 1,
  'bind-mesh-not-exported': 0,
};

const options = ['--seed', '1', ...process.argv.slice(2)];
// The second run has the known defects, and says which of them account for each finding that the first one stored.
const [report, judged] = await inScratch(
  async (store) =>
    [
      (await scotchCheckWith(store, ...options, '--no-known')).report,
      (await scotchCheckWith(store, ...options, '--runs', 1)).report,
    ] as const,
);
const present = judged.findings.filter(({ status }) => status === 'known');
const findings = report.findings.filter(({ status }) => status === 'new');

console.log(machine());
let found = 0;
let apart = 0;
let single = 0;
let near = 0;
const smallEnough: boolean[] = [];
for (const { defect, size } of present) {
  const matching = findings.filter((finding) => recordsOf(finding).includes(defect!.name));
  // The case of a finding that has several records may be that of another.
  const own = matching.filter((finding) => recordsOf(finding).length === 1);
  const smallest = Math.min(...own.map((finding) => finding.size.vertices));
  const isNear = smallest <= Math.max(size.vertices + 2, 1.1 * size.vertices);
  found += Number(matching.length > 0);
  apart += Number(own.length > 0);
  single += Number(matching.length === 1);
  near += Number(isNear);
  if (defect!.name in YARDSTICK) smallEnough.push(smallest <= YARDSTICK[defect!.name]!);
  const sizes = matching.map((finding) => `${finding.property} ${finding.clause} ${finding.size.vertices}`).join('; ');
  if (matching.length !== 1 || !isNear)
    console.log(`${defect!.name} (${size.vertices} vertices): ${sizes || 'not found'}`);
}
const unaccounted = findings.filter((finding) => recordsOf(finding).length === 0);
for (const { seed, property, clause, observed } of unaccounted)
  console.log(`no record: ${seed} ${property} ${clause}: ${observed}`);
verdict(
  smallEnough.every(Boolean),
  `${smallEnough.filter(Boolean).length} of ${smallEnough.length} yardstick defects have a finding of their own, no larger than in plain C`,
);
console.log(`${found} of ${present.length} recorded defects found in ${report.seconds.toFixed(0)} s`);
console.log(
  `${apart} have a finding of their own, ${near} at or near their recorded size; ${single} are in exactly one finding`,
);
const mixed = findings.map((finding) => recordsOf(finding).length).filter((records) => records > 1);
console.log(
  `${findings.length} findings in all; ${mixed.length} have several records, at most ${Math.max(1, ...mixed)}`,
);
verdict(unaccounted.length === 0, `${unaccounted.length} findings belong to no record`);

function recordsOf({ seed }: ReportFinding): string[] {
  const entries = judged.replayed?.filter((entry) => entry.seed === seed) ?? [];
  return [...new Set(entries.flatMap(({ explainedBy = [] }) => explainedBy.map(({ name }) => name)))];
}

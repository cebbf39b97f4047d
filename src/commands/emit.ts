import { catalogue } from '../../properties/index.ts';
import type { RunSettings, Watcher } from '../engine/settings.ts';
import { grfText } from '../inputs/graph/files/write.ts';
import { graphOf } from '../model/graph/graph-of.ts';
import type { Report, ReportFinding } from '../model/report.ts';
import type { CaseInputs, Property } from '../property/property.ts';
import { needsOutputs } from '../property/property.ts';
import { type CSubject, cProgram } from '../render/c/program.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { locate } from '../store/locate.ts';
import type { StoredReplay } from '../store/read.ts';
import type { DefectRecord, ReplayData } from '../store/schema.ts';
import { caseData, replayText } from '../store/write.ts';
import { UserError } from '../support/user-error.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { prebuiltSpecOf } from '../targets/prebuilt-releases.ts';
import { replay } from './replay.ts';

export type Form = 'c' | 'grf' | 'json';

type Settings = RunSettings & { store: string };

/** A finding in another form. Scotch is only run if the replay file does not say enough. */
export async function emit(argument: string, form: Form, settings: Settings, watcher: Watcher): Promise<string> {
  const stored = storedReplay(argument, settings.store);
  const isEnough =
    stored && (form !== 'c' || stored.data.outputs || !needsOutputs(stored.cases[0].property, stored.data.clause));
  const source = isEnough ? stored : (await reproduce(argument, settings, watcher)).finding;
  const subject = 'data' in source ? subjectOfStored(source) : subjectOfFinding(source);
  if (form === 'c') return cProgram(subject);
  return form === 'grf' ? graphFile(subject) : caseFile(subject, 'data' in source ? source.data : source);
}

/** The C program of a finding in a report. */
export function cProgramOf(finding: ReportFinding): string {
  return cProgram(subjectOfFinding(finding));
}

/** Runs the replay where it is known to fail, unless the user names a target. */
export async function reproduce(argument: string, settings: Settings, watcher: Watcher) {
  const stored = storedReplay(argument, settings.store);
  const record = stored?.data.defect;
  const choices =
    settings.targets.length === 0 && record
      ? specsThatMayHave(record, stored.cases[0].property).map((spec) => [spec])
      : [settings.targets];
  let report!: Report;
  for (const targets of choices) {
    report = await replay(argument, { ...settings, targets }, watcher);
    if (report.findings.length > 0) break;
  }
  if (report.findings.length > 1 && /^\d+$/.test(argument)) throw ambiguous(report.findings);
  const [finding] = report.findings;
  if (finding) return { finding, report };
  const reasons = [...new Set(report.results.flatMap(({ reason }) => reason ?? []))];
  const where = report.targets.map(({ id }) => id).join(', ');
  throw new UserError(
    `${argument} shows no failure of its own on ${where}, so there is nothing to describe${reasons.length > 0 ? `: ${reasons.join('; ')}` : ''}.`,
    'Give a --target on which it fails.',
  );
}

/** Only the package's own records get here. The distribution's release is tried first, since it is most likely at hand. */
function specsThatMayHave(
  { releases: { failing }, build, binding }: DefectRecord,
  { isDistributed }: Property,
): string[] {
  if (binding) return [`binding:${binding}@${failing[0]}`];
  const prebuilt = failing.flatMap((release) => prebuiltSpecOf(release) ?? []).slice(0, 1);
  if (isDistributed) return ['debian', ...prebuilt].map((spec) => `mpi:${spec}`);
  return build === 'conda' ? prebuilt : [defaultSpec(), ...prebuilt];
}

function storedReplay(argument: string, store: string): StoredReplay | undefined {
  const located = locate(argument, store, loadKnownDefects(catalogue));
  if (located.kind !== 'stored') return undefined;
  if (located.replays.length > 1) throw ambiguous(located.replays.map(({ data }) => data));
  return located.replays[0];
}

function ambiguous(findings: readonly { seed: string }[]): UserError {
  return new UserError(
    `That run has ${findings.length} findings.`,
    `Give the seed of one, such as ${findings[0]!.seed}.`,
  );
}

function subjectOfStored({ data, cases: [{ property, inputs }] }: StoredReplay): CSubject {
  return { ...data, property, inputs, outputs: data.outputs ?? {} };
}

function subjectOfFinding(finding: ReportFinding): CSubject {
  const property = catalogue.find(({ id }) => id === finding.property);
  if (property) return { ...finding, property, inputs: finding.case.inputs as CaseInputs };
  throw new UserError(`This version has no property ${finding.property}.`, 'Use the version that made the report.');
}

function graphFile({ inputs, property }: CSubject): string {
  const graph = graphOf(inputs);
  if (graph) return grfText(graph);
  throw new UserError(`This case of ${property.id} has no graph.`, 'Use --emit c or --emit json.');
}

/** It keeps every case of the finding, and its rate, so that it gets the same verdict as the stored replay. */
function caseFile({ property, inputs, outputs }: CSubject, finding: ReplayData | ReportFinding): string {
  return replayText({ ...finding, outputs, case: caseData(property, inputs) }, property, undefined);
}

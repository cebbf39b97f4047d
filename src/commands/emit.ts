import { grfText } from '../inputs/graph/files/write.ts';
import { graphOf } from '../inputs/recipe/graph-of.ts';
import type { DefectRecord } from '../model/defect.ts';
import type { Finding } from '../model/finding.ts';
import type { Report, ReportFinding } from '../model/report.ts';
import type { Target } from '../model/target.ts';
import { needsOutputs, type Property } from '../property/property.ts';
import type { Suite } from '../property/suite.ts';
import type { ShownFinding } from '../render/c/verdict.ts';
import { bugReportOf } from '../render/markdown/bug-report.ts';
import { noProgramForDeclaration, reproducerOf, shownInC, shownOfFinding } from '../render/programs/reproducer.ts';
import { locate } from '../store/locate.ts';
import type { StoredReplay } from '../store/read.ts';
import type { ReplayData } from '../store/schema.ts';
import { caseData, replayText } from '../store/write.ts';
import { withSubjects } from '../subjects/open.ts';
import { UserError } from '../support/user-error.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { prebuiltSpecOf } from '../targets/prebuilt-releases.ts';
import type { Context, ReplayOptions } from './options.ts';
import { patchOf } from './patch.ts';
import { cProgramOn, fortranProgramOn } from './programs.ts';
import { replay } from './replay.ts';

export type EmitFormat = 'c' | 'fortran' | 'grf' | 'json' | 'md' | 'binding';

const WRITERS = { c: cProgramOn, fortran: fortranProgramOn };

/** A finding as a program, a file or a bug report. Its case is only replayed if the replay file does not say enough. */
export async function emit(
  argument: string,
  format: EmitFormat,
  options: ReplayOptions,
  context: Context,
): Promise<string> {
  const { suite } = context;
  const stored = storedReplay(argument, options.store, suite);
  if (stored && isEnough(stored, format)) {
    const shown = shownOfStored(stored);
    if (isProgram(format))
      return WRITERS[format](shownInC(shown, suite), await targetsFor(stored, options, context), context);
    return format === 'grf' ? graphFile(shown) : caseFile(shown, stored.data);
  }
  const { finding, report } = await reproduce(argument, stored, options, context);
  if (format === 'binding') return bindingSource(finding);
  if (format === 'md') return bugReport(finding, report, context);
  const shown = shownOfFinding(finding, suite);
  if (isProgram(format)) return WRITERS[format](shownInC(shown, suite), failingTargets(finding, report), context);
  return format === 'grf' ? graphFile(shown) : caseFile(shown, finding);
}

function isProgram(format: EmitFormat): format is keyof typeof WRITERS {
  return format in WRITERS;
}

function isEnough({ data, cases: [{ property }] }: StoredReplay, format: EmitFormat): boolean {
  if (isProgram(format)) return data.outputs !== undefined || !needsOutputs(property, data.clause);
  return format === 'grf' || format === 'json';
}

function failingTargets({ targets: ids }: Finding, { targets }: Report): Target[] {
  return targets.filter(({ id }) => ids.includes(id));
}

async function bugReport(finding: ReportFinding, report: Report, context: Context): Promise<string> {
  const { suite } = context;
  const targets = failingTargets(finding, report);
  const reproducer = reproducerOf(finding, suite);
  const format = (reproducer.kind === 'program' ? reproducer.language.toLowerCase() : '') as EmitFormat;
  const program = isProgram(format)
    ? await WRITERS[format](shownInC(shownOfFinding(finding, suite), suite), targets, context)
    : undefined;
  const patch = finding.defect && (await patchOf(finding.defect.name, targets[0]!.spec, context));
  return bugReportOf(finding, report, suite, { program, patch });
}

/** The targets that a program's command may be for. Without a `--target`, one that cannot be had is done without. */
async function targetsFor({ data, cases: [{ property }] }: StoredReplay, options: ReplayOptions, context: Context) {
  const targetsOf = (specs: readonly string[]) =>
    withSubjects(specs, context, async ({ subjects }) => subjects.flatMap(({ targets }) => targets));
  const record = data.defect;
  const hasWidth = ({ width }: Target) => (record?.width ?? width) === width;
  if (options.targets?.length) {
    const targets = await targetsOf(options.targets);
    return targets.some(hasWidth) ? targets.filter(hasWidth) : targets;
  }
  if (record ? record.binding : property.isDistributed) return [];
  for (const spec of record ? specsThatMayHave(record, property) : [defaultSpec()]) {
    const targets = await targetsOf([spec]).catch((error) => (error instanceof UserError ? [] : Promise.reject(error)));
    const likely = targets.filter((one) => hasWidth(one) && (record?.releases.failing.includes(one.version) ?? true));
    if (likely.length > 0) return likely;
  }
  return [];
}

/** Runs the replay where it is known to fail, unless the user names a target. */
async function reproduce(argument: string, stored: StoredReplay | undefined, options: ReplayOptions, context: Context) {
  const record = stored?.data.defect;
  const choices =
    !options.targets?.length && record
      ? specsThatMayHave(record, stored.cases[0].property).map((spec) => [spec])
      : [options.targets];
  let report!: Report;
  for (const targets of choices) {
    report = await replay(argument, { ...options, targets }, context);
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

/** Only the suite's own records get here. The distribution's release comes first, as it is most likely cached. */
function specsThatMayHave(
  { releases: { failing }, build, binding }: DefectRecord,
  { isDistributed }: Property,
): string[] {
  if (binding) return [`${isDistributed ? 'mpi:' : ''}binding:${binding}@${failing[0]}`];
  const prebuilt = failing.flatMap((release) => prebuiltSpecOf(release) ?? []).slice(0, 1);
  if (build === 'sanitized') return [`${isDistributed ? 'mpi:' : ''}sanitize:default`];
  if (isDistributed) return (build === 'suffixed' ? ['default'] : ['debian', ...prebuilt]).map((spec) => `mpi:${spec}`);
  if (build === 'packaged') return ['debian', ...prebuilt];
  return build === 'conda' ? prebuilt : [defaultSpec(), ...prebuilt];
}

function storedReplay(argument: string, store: string, suite: Suite): StoredReplay | undefined {
  const located = locate(argument, store, suite);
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

function shownOfStored({ data, cases: [{ property, inputs }] }: StoredReplay): ShownFinding {
  return { ...data, property, inputs, outputs: data.outputs ?? {} };
}

function graphFile({ inputs, property }: ShownFinding): string {
  const graph = graphOf(inputs);
  if (graph) return grfText(graph);
  throw new UserError(`This case of ${property.id} has no graph.`, 'Use --emit c or --emit json.');
}

/** It keeps every case of the finding, and its rate, so that it gets the same verdict as the stored replay. */
function caseFile({ property, inputs, outputs }: ShownFinding, finding: ReplayData | Finding): string {
  return replayText({ ...finding, outputs, case: caseData(property, inputs) }, property, undefined);
}

function bindingSource({ reproducer, blame, intermittent, loss, symptom }: Finding): string {
  if (blame && symptom === 'abi') throw noProgramForDeclaration();
  if (loss) throw new UserError('A loss has no program in the language of a binding.', 'Use --emit c or --emit json.');
  if (intermittent)
    throw new UserError(
      'The failure is intermittent, so a program that runs its case once would pass.',
      'Use --emit json: a replay repeats the case.',
    );
  if (reproducer) return reproducer.source;
  if (blame)
    throw new UserError(
      'This adapter writes no programs.',
      'Give it a "language" (docs/adapters.md), or use --emit c.',
    );
  throw new UserError('--emit binding needs a binding.', 'Add --target binding:NAME.');
}

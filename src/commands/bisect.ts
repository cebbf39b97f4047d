import { requireRegenerable } from '../engine/replay/regenerate.ts';
import { sideBySide } from '../engine/report/side-by-side.ts';
import { type BisectReport, bisectionOf, type Step, type WidthOutcome } from '../model/bisection.ts';
import type { Report } from '../model/report.ts';
import { locate } from '../store/locate.ts';
import { UserError } from '../support/user-error.ts';
import { compareVersions } from '../support/versions.ts';
import { some } from '../support/words.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { parseSpec } from '../targets/spec.ts';
import type { Context, ReplayOptions } from './options.ts';
import { replay, requireLossFor, type WithBaseline } from './replay.ts';

export type BisectOptions = ReplayOptions & WithBaseline & { readonly asGiven?: boolean };

interface Tried {
  readonly step: Step;
  readonly report?: Report;
}

/** Replays one finding on every target. A binary search would save little, and miss a defect that came back. */
export async function bisect(seed: string, options: BisectOptions, context: Context): Promise<BisectReport> {
  const specs = [...new Set(options.targets)];
  if (specs.length < 2) {
    throw new UserError(
      'bisect needs at least two different targets.',
      'Name them as in: --target conda:7.0.10 --target conda:7.0.11',
    );
  }
  requireBisectable(seed, options, context);
  const given: Tried[] = [];
  for (const spec of specs) given.push(await tryOn(spec, seed, options, context));
  const tried = options.asGiven ? given : byVersion(given);
  const reports = tried.flatMap(({ report }) => report ?? []);
  const report = sideBySide(seed, reports);
  const moved = tried.some((one, at) => one !== given[at]);
  return {
    ...report,
    notes: [...report.notes, ...(moved ? ['The targets were put in order of version; --as-given keeps yours.'] : [])],
    bisect: bisectionOf(tried.map(({ step }) => step)),
  };
}

/** Checks the seed and the specs first, so that a mistake in them is not taken for a fault of every target. */
export function requireBisectable(
  seed: string,
  { store, baseline, targets = [defaultSpec()] }: ReplayOptions & WithBaseline,
  { suite }: Context,
): void {
  const located = locate(seed, store, suite);
  if (located.kind === 'token') requireRegenerable(located.text, located.token, suite, targets);
  else if (located.kind === 'run' || located.replays.length > 1) {
    const seeds = located.kind === 'run' ? [] : located.replays.map(({ data }) => data.seed);
    throw new UserError(
      `${seed} is the seed of a run, and a bisection follows one finding.`,
      `Give the seed of a finding${seeds.length > 0 ? `: ${some(seeds, 8, ', ')}` : ''}.`,
    );
  }
  requireLossFor({ baseline }, located);
  for (const spec of [...targets, baseline ?? []].flat()) parseSpec(spec);
}

async function tryOn(spec: string, seed: string, options: BisectOptions, context: Context): Promise<Tried> {
  try {
    const report = await replay(seed, { ...options, targets: [spec] }, { ...context, onStart: undefined });
    const widths = report.targets.map(({ id, width }): WidthOutcome => {
      const { status = 'skipped', reason } = report.results.find(({ target }) => target === id) ?? {};
      const outcome = ({ passed: 'passes', skipped: 'untested', failed: 'fails', known: 'fails' } as const)[status];
      return { width, outcome, reason };
    });
    const outcome = (['fails', 'passes'] as const).find((one) => widths.some(({ outcome }) => outcome === one));
    return { report, step: { spec, version: report.targets[0]?.version, outcome: outcome ?? 'untested', widths } };
  } catch (error) {
    if (!(error instanceof UserError) || context.signal?.aborted) throw error;
    return { step: { spec, outcome: 'untested', widths: [], reason: error.message } };
  }
}

/** Targets of one version keep their order, and one of no known version stays behind the one given before it. */
function byVersion(tried: readonly Tried[]): Tried[] {
  let version = '';
  const keyed = tried.map((one) => {
    version = one.step.version ?? /^conda:(.*)/.exec(one.step.spec)?.[1] ?? version;
    return { one, version };
  });
  return keyed.sort((left, right) => compareVersions(left.version, right.version)).map(({ one }) => one);
}

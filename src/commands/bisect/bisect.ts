import { catalogue } from '../../../properties/index.ts';
import { regenerate } from '../../engine/replay/regenerate.ts';
import { sideBySide } from '../../engine/report/side-by-side.ts';
import type { RunSettings, Watcher } from '../../engine/settings.ts';
import type { Report } from '../../model/report.ts';
import { loadKnownDefects } from '../../store/known-defects.ts';
import { locate } from '../../store/locate.ts';
import { UserError } from '../../support/user-error.ts';
import { some } from '../../support/words.ts';
import { compareVersions } from '../../targets/settings.ts';
import { parseSpec } from '../../targets/spec.ts';
import { replay } from '../replay.ts';
import { type Bisection, type Step, verdictOf, type WidthOutcome } from './verdict.ts';

export type BisectReport = Report & { readonly bisect: Bisection };

export type BisectSettings = RunSettings & { readonly store: string; readonly asGiven?: boolean };

interface Tried {
  readonly step: Step;
  readonly report?: Report;
}

/** Replays one finding on every target. A binary search would save little, and miss a defect that came back. */
export async function bisect(seed: string, settings: BisectSettings, watcher: Watcher): Promise<BisectReport> {
  const specs = [...new Set(settings.targets)];
  if (specs.length < 2) {
    throw new UserError(
      'bisect needs at least two different targets.',
      'Name them as in: --target conda:7.0.10 --target conda:7.0.11',
    );
  }
  requireOneFinding(seed, settings.store);
  for (const spec of specs) parseSpec(spec);
  const given: Tried[] = [];
  for (const spec of specs) given.push(await tryOn(spec, seed, settings, watcher));
  const tried = settings.asGiven ? given : byVersion(given);
  const reports = tried.flatMap(({ report }) => report ?? []);
  const report = sideBySide(seed, reports);
  const moved = tried.some((one, at) => one !== given[at]);
  return {
    ...report,
    notes: [...report.notes, ...(moved ? ['The targets were put in order of version; --as-given keeps yours.'] : [])],
    bisect: verdictOf(tried.map(({ step }) => step)),
  };
}

/** A mistake in the seed must not pass for a fault of every target. */
export function requireOneFinding(seed: string, store: string): void {
  const located = locate(seed, store, loadKnownDefects(catalogue));
  if (located.kind === 'token') regenerate(located.text, located.token);
  else if (located.kind === 'run' || located.replays.length > 1) {
    const seeds = located.kind === 'run' ? [] : located.replays.map(({ data }) => data.seed);
    throw new UserError(
      `${seed} is the seed of a run, and a bisection follows one finding.`,
      `Give the seed of a finding${seeds.length > 0 ? `: ${some(seeds, 8, ', ')}` : ''}.`,
    );
  }
}

async function tryOn(spec: string, seed: string, settings: BisectSettings, { onSetUp }: Watcher): Promise<Tried> {
  try {
    const report = await replay(seed, { ...settings, targets: [spec] }, { onSetUp });
    const widths = report.targets.map(({ id, width }): WidthOutcome => {
      const { status = 'skipped', reason } = report.results.find(({ target }) => target === id) ?? {};
      const outcome = ({ passed: 'passes', skipped: 'untested', failed: 'fails', known: 'fails' } as const)[status];
      return { width, outcome, reason };
    });
    const outcome = (['fails', 'passes'] as const).find((one) => widths.some(({ outcome }) => outcome === one));
    return { report, step: { spec, version: report.targets[0]?.version, outcome: outcome ?? 'untested', widths } };
  } catch (error) {
    if (!(error instanceof UserError) || settings.signal?.aborted) throw error;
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

import type { Finding } from '../../model/finding.ts';
import { type KnownDefect, loadKnownDefects } from '../../store/known-defects.ts';
import type { Outcome, ReleaseRecord, State } from '../../store/nightly-state.ts';
import { readWholeStore, type StoredReplay } from '../../store/read.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { UserError } from '../../support/user-error.ts';
import { compareReleases, type Release } from '../../targets/release.ts';
import { recheckAny } from '../compare/recheck-loss.ts';
import { isUnaccounted, verdictOf } from '../replay/recheck.ts';
import { Rechecker } from '../replay/rechecker.ts';
import { Scheduler } from '../scheduler.ts';
import type { RunSettings } from '../settings.ts';
import { keyOf } from './key.ts';

/** Opens the subjects of a release for the duration of `use`. `replays` is how many it will run. */
export type OpenRelease = (
  release: Release,
  replays: number,
  use: (subjects: readonly Subject[]) => Promise<void>,
) => Promise<void>;

/** What each replay does on each release. What the state does not say is found out by replaying. */
export class History {
  readonly state: State;
  /** The releases that could not be set up tonight, and why. */
  readonly problems = new Map<string, string>();
  readonly #releases: readonly Release[];
  readonly #settings: RunSettings & { readonly store: string };
  readonly #open: OpenRelease;
  readonly #defects: readonly KnownDefect[];

  constructor(
    state: State,
    releases: readonly Release[],
    settings: RunSettings & { store: string },
    open: OpenRelease,
  ) {
    this.state = state;
    this.#releases = releases;
    this.#settings = settings;
    this.#open = open;
    this.#defects = loadKnownDefects(settings.suite, settings.store);
  }

  readonly keyOf = (finding: Finding): string => keyOf(finding, this.state);

  recordOf({ name, revision }: Release): ReleaseRecord {
    this.state.releases[name] ??= { revision, tested: [], outcomes: {}, told: [] };
    return this.state.releases[name];
  }

  outcome({ name }: Release, seed: string): Outcome | undefined {
    return this.state.releases[name]?.outcomes[seed];
  }

  isTested({ name }: Release): boolean {
    return (this.state.releases[name]?.tested.length ?? 0) > 0;
  }

  /** Newest first. */
  before({ name }: Release): Release[] {
    return this.#releases.filter((other) => compareReleases(other.name, name) < 0).reverse();
  }

  /** The known defects and the store as it is now, by seed. */
  replays(): Map<string, StoredReplay> {
    const all = [...readWholeStore(this.#settings.store, this.#settings.suite).replays, ...this.#defects];
    return new Map(all.map((replay) => [replay.data.seed, replay]));
  }

  /** Replays those of the seeds that have no outcome on the release. */
  async learn(release: Release, seeds: readonly string[]): Promise<void> {
    const missing = seeds.filter((seed) => !this.outcome(release, seed));
    if (missing.length === 0 || this.problems.has(release.name)) return;
    const stored = this.replays();
    const replays = missing.flatMap((seed) => stored.get(seed) ?? []);
    if (replays.length === 0) return;
    const { suite, signal, timeout, jobs } = this.#settings;
    const scheduler = new Scheduler(jobs);
    try {
      await this.#open(release, replays.length, async (subjects) => {
        const recheckers = subjects.map(
          (subject) => new Rechecker({ suite, subject, scheduler, timeout }, this.#defects),
        );
        const learnOne = async (replay: StoredReplay) => {
          const checks = await recheckAny(replay, recheckers);
          const widths = (verdict: string) =>
            checks.flatMap((check) =>
              (isUnaccounted(check) ? 'fails' : verdictOf(check)) === verdict ? [check.target.width] : [],
            );
          const outcome = { fails: widths('fails'), passes: widths('passes') };
          this.recordOf(release).outcomes[replay.data.seed] = outcome;
        };
        await Promise.all(replays.map(learnOne));
      });
    } catch (error) {
      if (!(error instanceof UserError) || signal?.aborted) throw error;
      this.problems.set(release.name, error.message);
    }
  }
}

/** A pass only counts in a width in which the case fails elsewhere. */
export function verdictIn(widths: readonly number[], outcome: Outcome | undefined): 'fails' | 'passes' | undefined {
  if (outcome && outcome.fails.length > 0) return 'fails';
  return outcome?.passes.some((width) => widths.includes(width)) ? 'passes' : undefined;
}

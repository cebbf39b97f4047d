import { siteOf } from '../../model/death.ts';
import { failAlike, signatureOf } from '../../model/failure.ts';
import { groupedBy } from '../../support/grouped.ts';
import { failingWhenMended, isGoneWhenMended, type SiblingBed } from '../siblings.ts';
import { TIMEOUT_SHARE, tryFresh } from '../trial.ts';
import type { Suspect, TriageSetting } from './suspect.ts';

/** Stray memory gives any one odd failure in under 1% of a defect's cases. One that comes this often is another fault. */
const TOO_OFTEN = { cases: 2, share: 0.04 };

/** A failure that shows no sign of a known defect, in a case on which those `defects` stray outside their memory. */
export interface Doubt {
  readonly suspect: Suspect;
  readonly defects: readonly string[];
}

type Bed = SiblingBed & Pick<TriageSetting, 'known'>;

/** Decides which of the doubtful failures of one search are new: by the mended build, or else by how often they come. */
export class Doubts {
  readonly #bed: Bed;
  #open: readonly Doubt[] = [];

  constructor(bed: Bed) {
    this.#bed = bed;
  }

  /** Those that could be shown neither to be a known defect nor to be new. */
  get open(): readonly Doubt[] {
    return this.#open;
  }

  /** `casesOf` tells how many cases so far were touched by all of some defects. */
  async settle(
    doubts: readonly Doubt[],
    casesOf: (defects: readonly string[]) => number,
  ): Promise<{ readonly excused: Suspect[]; readonly suspects: Suspect[] }> {
    const settled = { excused: [] as Suspect[], suspects: [] as Suspect[] };
    const undecided = [...this.#open];
    for (const doubt of doubts) {
      const { suspect } = doubt;
      if (!(await this.#showsAlone(suspect))) continue;
      const isKnown = await this.#isGoneWhenMended(doubt);
      if (isKnown === undefined) undecided.push(doubt);
      else if (isKnown) settled.excused.push(suspect);
      else settled.suspects.push({ ...suspect, outlivesMends: true });
    }
    const frequent = groupedBy(undecided, kindOf).filter((alike) => isTooOften(alike, casesOf));
    this.#open = undecided.filter((doubt) => !frequent.some((alike) => alike.includes(doubt)));
    return { ...settled, suspects: [...settled.suspects, ...frequent.flat().map(({ suspect }) => suspect)] };
  }

  /** Of some failures that a guess has excused, those that the mended build has too. */
  async wrongAmong(guesses: readonly Doubt[]): Promise<Suspect[]> {
    const wrong: Suspect[] = [];
    const failing = await failingWhenMended(
      this.#bed,
      guesses.map(({ suspect }) => suspect),
    );
    for (const guess of guesses)
      if (failing.includes(guess.suspect) && (await this.#isGoneWhenMended(guess)) === false) wrong.push(guess.suspect);
    return wrong;
  }

  #isGoneWhenMended({ suspect: { evidence, target }, defects }: Doubt): Promise<boolean | undefined> {
    return isGoneWhenMended(this.#bed, evidence, target, defects, () => this.#bed.known[target]!);
  }

  /** It may have come from an earlier case of its worker, or have been a call that was only slow. */
  async #showsAlone({ evidence, target }: Suspect): Promise<boolean> {
    const { subject, timeout } = this.#bed;
    const trial = await tryFresh(subject, { ...evidence, target, hangSeconds: timeout * TIMEOUT_SHARE.search });
    return trial.evidence.some(({ failure }) => failAlike(failure, evidence.failure));
  }
}

function kindOf({ suspect: { evidence } }: Doubt): string {
  return `${signatureOf(evidence.failure)} ${siteOf(evidence.failure.facts)?.function}`;
}

function isTooOften(alike: readonly Doubt[], casesOf: (defects: readonly string[]) => number): boolean {
  // One case may fail on both widths. Those of a sweep count as one, since they share their graph and Scotch's seed.
  const keyOf = ({ evidence, origin }: Suspect) =>
    evidence.property.sweeps ? evidence.inputs.seed : origin.caseNumber;
  const cases = new Set(alike.map(({ suspect }) => keyOf(suspect))).size;
  const common = alike[0]!.defects.filter((name) => alike.every(({ defects }) => defects.includes(name)));
  return cases > TOO_OFTEN.cases && cases > TOO_OFTEN.cases + TOO_OFTEN.share * casesOf(common);
}

import type { CaseInputs } from '../../inputs/record.ts';
import { blockOf } from '../../model/blocks.ts';
import type { Source } from '../../property/cases.ts';
import type { PropertyCorpus } from '../../store/corpus.ts';
import type { Harvest, Survivor } from '../search/harvest.ts';
import { type Guidance, type Lane, storedLane, type Wave } from '../search/lanes.ts';
import type { Atlas } from './atlas.ts';
import { Pool } from './pool.ts';
import { nextTurns, type Turn } from './turns.ts';

/** Each batch has these turns, and these drawn cases, which keep the generators' variety in the search. */
const BATCH = { turns: 6, drawn: 4 };
/** A wave has at least so many batches. More would be slower to act on what they find. */
const BATCHES_PER_WAVE = 2;
/** The search starts with drawn cases alone. They show which edges are common, and so need no attention. */
const FIRST_DRAWN = 96;
/** An heir may cost this many times as much as its parent. */
const DEAREST_HEIR = 4;
/** The shares of time: of the steered cases against each lane of large graphs, and of this property against others. */
const SHARE = { lane: 6, finding: 6, nearChange: 6 };
const SAVE_MILLISECONDS = 3000;

export interface GuideSetting {
  readonly atlas: Atlas;
  /** Absent if nothing is stored. */
  readonly corpus: PropertyCorpus | undefined;
  /** How many batches could run at once. */
  readonly width: number;
}

/** Steers the small cases of one property: it keeps those that reach something new, and has them mutated. */
export class Guide implements Guidance {
  readonly #setting: GuideSetting;
  readonly #pool = new Pool();
  /** The stored cases that have not passed in this run. They stay, since another build may take them. */
  readonly #untried: Set<CaseInputs>;
  /** By block: the child that came nearest to taking its test the other way. Its own children may get nearer still. */
  readonly #heirs = new Map<number, Survivor>();
  #drawn = 0;
  #waves = 0;
  /** The last wave that reached an edge which no property had. */
  #lastFind = 0;
  #isNearChange = false;
  #isSaved = true;
  #savedAt = Date.now();

  constructor(setting: GuideSetting) {
    this.#setting = setting;
    this.#untried = new Set(setting.corpus?.cases);
  }

  /** It counts as still finding edges until it has searched half as long again without one. */
  get weight(): number {
    const isFinding = this.#waves < 1.5 * this.#lastFind;
    return (isFinding ? SHARE.finding : 1) * (this.#isNearChange ? SHARE.nearChange : 1);
  }

  lanes(stored: readonly CaseInputs[], source: Source, runs: number): Lane[] {
    const replay = storedLane(stored, source);
    return [
      { ...replay, next: (...state) => this.#replaying(replay.next(...state)) },
      { runs, share: SHARE.lane, next: (done) => this.#steering(done, runs, source) },
    ];
  }

  save(): void {
    if (!this.#isSaved) this.#setting.corpus?.replace([...this.#pool.minimal(), ...this.#untried]);
    this.#isSaved = true;
    this.#savedAt = Date.now();
  }

  #replaying({ ranges, source }: Wave): Wave {
    const learn = (harvests: readonly Harvest[]) => {
      for (const { survivors } of harvests)
        for (const pick of survivors.keys()) this.#untried.delete(source.choice!.cases[pick]!);
      this.#learn(harvests);
    };
    return { ranges, source: { ...source, seen: this.#seen([]) }, learn };
  }

  #steering(first: number, runs: number, source: Source): Wave {
    const { atlas, width } = this.#setting;
    const leads = this.#waves > 0 ? this.#pool.leads((edge) => atlas.interestOf(edge, this.#pool.hasRun)) : [];
    const turns: Turn[] = [];
    const picks: number[] = [];
    const ranges = Array.from({ length: Math.max(BATCHES_PER_WAVE, width) }, () => {
      const from = first + picks.length;
      for (const turn of nextTurns(leads, this.#heirs, BATCH.turns))
        picks.push(...Array(turn.children).fill(turns.push(turn) - 1));
      for (let left = leads.length > 0 ? BATCH.drawn : FIRST_DRAWN; left > 0; left--) picks.push(~this.#drawn++);
      return { from, to: Math.min(runs, first + picks.length) };
    });
    this.#waves++;
    const learn = (harvests: readonly Harvest[]) => {
      for (const [pick, heir] of harvests.flatMap(({ survivors }) => [...survivors])) {
        const { parent, goal } = turns[pick]!.lead;
        const { gap = heir.gap } = this.#heirs.get(blockOf(goal)) ?? {};
        if (heir.cost <= DEAREST_HEIR * parent.cost && heir.gap <= gap) this.#heirs.set(blockOf(goal), heir);
      }
      this.#learn(harvests);
    };
    const choice = {
      first,
      cases: turns.map(({ start }) => start.inputs),
      aims: turns.map(({ start }) => start.sides),
      picks,
    };
    const seen = this.#seen(turns.map(({ lead }) => lead.goal));
    return { ranges: ranges.filter(({ from, to }) => from < to), source: { ...source, choice, seen }, learn };
  }

  #seen(goals: readonly number[]) {
    return { ...this.#pool.seen(), edgeCount: this.#setting.atlas.edgeCount, goals };
  }

  #learn(harvests: readonly Harvest[]): void {
    const { atlas } = this.#setting;
    for (const { spent, gains } of harvests) {
      this.#pool.count(spent);
      const fresh = gains.flatMap((gain) => this.#pool.add(gain));
      if (atlas.claim(fresh)) this.#lastFind = this.#waves;
      this.#isNearChange ||= fresh.some((edge) => atlas.isNearChange(edge));
      this.#isSaved &&= gains.length === 0;
    }
    if (Date.now() - this.#savedAt > SAVE_MILLISECONDS) this.save();
  }
}

import type { Finding } from '../../model/finding.ts';
import { MEASURE_IDS, MEASURES, type Thresholds } from '../../model/measure.ts';
import type { Workload } from '../../property/workload.ts';
import { type CaseSource, populationsOf } from './cases.ts';
import { confirmLoss } from './confirm.ts';
import type { Slice } from './leads.ts';
import { lossFinding } from './loss-finding.ts';
import { type Sample, Sampler, type SamplerSetting } from './sampler.ts';

export interface StudySetting extends SamplerSetting, CaseSource {
  readonly thresholds: Thresholds;
}

/** The comparison of one workload: a first round, then fresh cases where a loss is likely, then its smallest case. */
export class Study {
  readonly workload: Workload;
  readonly sampler: Sampler;
  /** The reported ratios come from these alone, since later cases are drawn where the target looks bad. */
  readonly firstRound: Sample[] = [];
  readonly doubts: (Slice & { readonly kind: keyof Thresholds })[] = [];
  isShrinking = false;
  readonly #setting: StudySetting;
  readonly #losses = new Map<keyof Thresholds, Finding>();

  constructor(setting: StudySetting) {
    this.#setting = setting;
    this.workload = setting.workload;
    this.sampler = new Sampler(setting);
  }

  /** All that was found, even if the work was cut short. */
  findings(): Finding[] {
    return [...this.sampler.faults(), ...this.#losses.values()];
  }

  /** `stored` are the stored losses that the target still has. A loss of the same kind is not looked for again. */
  async run(stored: readonly Finding[]): Promise<void> {
    for (const population of populationsOf(this.workload, this.#setting))
      this.firstRound.push(...(await this.sampler.draw(population, {}, population.cases)));
    for (const kind of ['quality', 'time'] as const) {
      const isStored = ({ property, loss }: Finding) =>
        property === this.workload.property.id && loss && MEASURES[loss.measure].kind === kind;
      if (!stored.some(isStored)) await this.#lookForLoss(kind);
    }
  }

  async #lookForLoss(kind: keyof Thresholds): Promise<void> {
    const threshold = this.#setting.thresholds[kind];
    const measures = MEASURE_IDS.filter((measure) => MEASURES[measure].kind === kind);
    const { loss, doubt } = await confirmLoss(this.sampler, this.firstRound, measures, threshold);
    if (doubt) this.doubts.push({ ...doubt, kind });
    if (!loss) return;
    const onFound = (finding: Finding) => void this.#losses.set(kind, finding);
    this.isShrinking = true;
    const finding = () => lossFinding(loss, { ...this.#setting, threshold, onFound });
    onFound(await this.#setting.scheduler.run(this.sampler.account, finding));
    this.isShrinking = false;
  }
}

import type { CaseInputs } from '../../inputs/record.ts';
import type { Finding } from '../../model/finding.ts';
import type { Chosen, Workload } from '../../property/workload.ts';
import type { ReplayWriter } from '../../store/write.ts';
import type { Scheduler } from '../scheduler.ts';
import { Triage } from '../triage/triage.ts';
import type { Evidence } from '../trial.ts';
import { dealChoices, drawInputs, type Population, withDice } from './cases.ts';
import { type Outcome, withDuel } from './duel.ts';
import type { Placed } from './leads.ts';
import type { Pair, Side } from './sides.ts';

/** The cases that one pair of processes runs. A fixed number keeps results the same whatever `--jobs` is. */
const BATCH = 16;

export interface SamplerSetting {
  readonly workload: Workload;
  readonly pairs: readonly Pair[];
  readonly seed: number;
  readonly scheduler: Scheduler;
  readonly writer?: ReplayWriter | undefined;
}

/** A case that was run, and what became of it. */
export interface Tried {
  readonly population: Population;
  readonly chosen: Chosen;
  readonly pair: Pair;
  readonly inputs: CaseInputs;
  readonly vertices: number;
  readonly outcome: Outcome;
}

export type Sample = Tried & Placed & { readonly identical: boolean };

/** Draws cases of one workload that it has not drawn before, and runs them on both builds. */
export class Sampler {
  readonly account = { seconds: 0 };
  readonly tried: Tried[] = [];
  readonly #setting: SamplerSetting;
  readonly #triages = new Map<Side['rechecker'], Triage>();
  #draws = 0;

  constructor(setting: SamplerSetting) {
    this.#setting = setting;
  }

  /** The failures that only the target has. */
  faults(): Finding[] {
    return [...this.#triages.values()].flatMap((triage) => triage.findings());
  }

  /** The target fails, so the run has its answer, and each further case may cost a crash or a timeout. */
  get isStopped(): boolean {
    return this.faults().some(({ status }) => status === 'new');
  }

  /** Runs `count` cases with the `held` choices, and gives those that could be measured. */
  async draw(population: Population, held: Chosen, count: number): Promise<Sample[]> {
    const { workload, pairs, seed, scheduler } = this.#setting;
    const key = [workload.property.id, seed, this.#draws++];
    const choices = { ...workload.choices, ...(pairs.length > 1 && { target: pairs.map(idOf) }) };
    const dealt = withDice(key, (dice) => dealChoices(choices, population, held, count, dice));
    const first = this.tried.length;
    for (const pair of pairs) {
      const queue = [...dealt.entries()].filter(([, { target = idOf(pair) }]) => target === idOf(pair));
      const inputsOf = (at: number) =>
        withDice([key, at], (dice) => drawInputs(workload, population, dealt[at]!, dice));
      while (queue.length > 0 && !this.isStopped) {
        const fault = await scheduler.run(this.account, () =>
          withDuel(workload, pair, async (duel) => {
            for (let room = BATCH; room > 0 && queue.length > 0; room--) {
              const [at, chosen] = queue.shift()!;
              const { inputs, vertices } = inputsOf(at);
              const problem = population.file && workload.property.input.problem(inputs);
              const outcome = problem ? refusal(population, problem) : await duel(inputs);
              this.tried.push({ population, chosen, pair, inputs, vertices, outcome });
              if (outcome.kind === 'fault') return outcome.evidence;
            }
            return undefined;
          }),
        );
        if (fault) await this.#examine(fault, pair.target);
      }
    }
    return this.tried
      .slice(first)
      .flatMap((one) => (one.outcome.kind === 'measured' ? { ...one, ...one.outcome } : []));
  }

  /** Confirms, shrinks and stores a failure, as a search does. */
  async #examine(evidence: Evidence, { rechecker, at }: Side): Promise<void> {
    const { workload, scheduler, writer } = this.#setting;
    const { property } = workload;
    const known = await rechecker.knownFor([property]);
    const suspect = { evidence, target: at, origin: { inputs: evidence.inputs }, executions: 1, tainted: false };
    await scheduler.run(this.account, () => {
      const setting = { ...rechecker.bed, property, known, writer, deadline: Date.now() };
      if (!this.#triages.has(rechecker)) this.#triages.set(rechecker, new Triage(setting));
      return this.#triages.get(rechecker)!.examine(suspect);
    });
  }
}

function idOf({ target }: Pair): string {
  return target.target.id;
}

function refusal({ name }: Population, problem: string): Outcome {
  return { kind: 'unsupported', reason: `${name} does not fit (${problem})`, isLost: true };
}

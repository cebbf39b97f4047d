import { blame } from '../../engine/blame.ts';
import type { Batch } from '../../engine/search/batch.ts';
import { searchInChunks } from '../../engine/search/in-chunks.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Observation, Unsupported } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import { caseSeeds, drawCase } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { UserError } from '../../support/user-error.ts';
import type { LibrarySubject } from '../library/library-subject.ts';
import type { Attribution, BatchResult, Session, Subject, Target } from '../subject.ts';
import type { Adapters } from './adapters.ts';
import { Conversation } from './conversation.ts';
import type { Hello } from './protocol.ts';
import { toWire } from './to-wire.ts';

const SAMPLE = { cases: 150, maxVertices: 6 };

type Directly = (programs: readonly Program[], hangSeconds: number) => Promise<Observation[]>;

/** Why the same case may give one result through the binding and another in a direct call, though both are sound. */
export function whyIncomparable({ routines }: Hello, direct: Subject): string | undefined {
  if (!routines.includes('randomSeed')) return 'the adapter has no randomSeed';
  return direct.targets[0]!.version.startsWith('6.') ? 'in Scotch 6, results depend on earlier calls' : undefined;
}

/** One width of a binding, and, where it names one, the library that it loaded. */
export class BindingSubject implements Subject {
  readonly targets: readonly Target[];
  readonly direct: LibrarySubject | undefined;
  readonly #adapters: Adapters;
  readonly #whyNotDirect: string;
  readonly #idle: Conversation[] = [];
  readonly #refusals = new Map<Property, string | undefined>();

  /** `direct` is the library, or why there is none. */
  constructor(target: Target, adapters: Adapters, direct: LibrarySubject | string) {
    this.targets = [target];
    this.#adapters = adapters;
    this.direct = typeof direct === 'string' ? undefined : direct;
    this.#whyNotDirect = typeof direct === 'string' ? direct : '';
  }

  open(): Session {
    const conversation = new Conversation(this.#adapters);
    const direct = this.direct?.open();
    const directly: Directly = async ([program], hangSeconds) =>
      direct && program ? [await direct.execute(program, 0, hangSeconds)] : [];
    return {
      execute: async (program, _, hangSeconds) =>
        (await this.executeAll(conversation, [program], hangSeconds, directly))[0]!,
      close() {
        conversation.close();
        direct?.close();
      },
    };
  }

  async search(property: Property, batch: Batch, hangSeconds: number): Promise<BatchResult> {
    const conversation = this.#idle.pop() ?? new Conversation(this.#adapters);
    const end = await searchInChunks(property, batch, (programs) =>
      this.executeAll(conversation, programs, hangSeconds),
    );
    const tainted = end.tally.spoilers > 0;
    if (end.suspect || tainted) conversation.close();
    else this.#idle.push(conversation);
    return { ...end, tainted };
  }

  refusal(property: Property): string | undefined {
    if (!this.#refusals.has(property)) this.#refusals.set(property, this.#sampledRefusal(property));
    return this.#refusals.get(property);
  }

  offers(program: Program): boolean {
    const wired = toWire(program, this.#adapters.hello);
    return wired.kind === 'wired' || wired.byDesign === true || wired.lacksFeature === true;
  }

  async attribute(evidence: Evidence, timeout: number): Promise<Attribution> {
    const conversation = new Conversation(this.#adapters);
    const source = await conversation
      .source(evidence.property.program(evidence.inputs), timeout)
      // A program that cannot be written must not cost the user the finding.
      .catch((error) => (error instanceof UserError ? undefined : Promise.reject(error)))
      .finally(() => conversation.close());
    const reproducer = source === undefined ? undefined : { language: this.#adapters.hello.language!, source };
    if (!this.direct) return { blame: 'unknown', blameReason: this.#whyNotDirect, reproducer };
    return {
      ...(await blame(evidence, { binding: this, direct: this.direct, hello: this.#adapters.hello, timeout })),
      reproducer,
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.#adapters.close(), this.direct?.close()]);
  }

  #sampledRefusal(property: Property): string | undefined {
    const seedOf = caseSeeds(property, 0);
    let reason: string | undefined;
    for (let index = 0; index < Math.min(SAMPLE.cases, property.runs); index++) {
      const inputs = drawCase(property, { caseSeed: seedOf(index), maxVertices: SAMPLE.maxVertices });
      const program = property.program(inputs);
      if (this.offers(program)) return undefined;
      reason ??= (toWire(program, this.#adapters.hello) as Unsupported).reason;
    }
    return reason;
  }

  /** Each case that returns is also run directly, where the two must agree. */
  async executeAll(
    conversation: Conversation,
    programs: readonly Program[],
    hangSeconds: number,
    directly: Directly = async (...all) => (await this.direct?.executeAll(...all)) ?? [],
  ): Promise<Observation[]> {
    const { incomparable, unpromised } = this.#adapters.hello;
    const observations = await conversation.executeAll(programs, hangSeconds);
    const isComparable = (observation: Observation, at: number) =>
      observation.kind === 'returned' &&
      !observation.failed &&
      !programs[at]!.some(({ routine }) => incomparable.includes(routine));
    const compared =
      this.direct && !whyIncomparable(this.#adapters.hello, this.direct)
        ? [...observations.keys()].filter((at) => isComparable(observations[at]!, at))
        : [];
    const direct = await directly(
      compared.map((at) => programs[at]!),
      hangSeconds,
    );
    const twins = new Map(compared.map((at, order) => [at, direct[order]]));
    return observations.map((observation, at) => {
      if (observation.kind !== 'returned') return observation;
      const twin = twins.get(at);
      return Object.assign(observation, twin?.kind === 'returned' ? { unpromised, direct: twin } : { unpromised });
    });
  }
}

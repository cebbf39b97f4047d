import type { Attribution } from '../../model/finding.ts';
import type { Observation } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import type { Target } from '../../model/target.ts';
import { UserError } from '../../support/user-error.ts';
import type { Binding, BorrowedSession, Session, Subject } from '../common/subject.ts';
import type { LibrarySubject } from '../library/library-subject.ts';
import type { Adapters } from './adapters.ts';
import { Conversation } from './conversation.ts';
import type { Hello } from './protocol.ts';
import { toWire } from './to-wire.ts';

type Directly = (programs: readonly Program[], hangSeconds: number) => Promise<Observation[]>;

/** Why the same case may give one result through the binding and another in a direct call, though both are sound. */
export function whyIncomparable({ routines }: Hello, direct: Subject): string | undefined {
  if (!routines.includes('randomSeed')) return 'the adapter has no randomSeed';
  return direct.targets[0]!.version.startsWith('6.') ? 'in Scotch 6, results depend on earlier calls' : undefined;
}

/** One width of a binding, and, where it names one, the library that it loaded. */
export class BindingSubject implements Subject {
  readonly targets: readonly Target[];
  readonly binding: Binding;
  readonly direct: LibrarySubject | undefined;
  readonly #adapters: Adapters;
  readonly #idle: Conversation[] = [];

  /** `direct` is the library, or why there is none. */
  constructor(target: Target, adapters: Adapters, direct: LibrarySubject | string) {
    this.targets = [target];
    this.#adapters = adapters;
    this.direct = typeof direct === 'string' ? undefined : direct;
    this.binding = {
      library: direct,
      canSeed: adapters.hello.routines.includes('randomSeed'),
      lacks(program) {
        const wired = toWire(program, adapters.hello);
        return wired.kind === 'wired' || wired.byDesign || wired.lacksFeature ? undefined : wired.reason;
      },
      reproducer: (program, hangSeconds) => this.#reproducer(program, hangSeconds),
    };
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

  borrow(): BorrowedSession {
    const conversation = this.#idle.pop() ?? new Conversation(this.#adapters);
    return {
      execute: async (program, _, hangSeconds) => (await this.executeAll(conversation, [program], hangSeconds))[0]!,
      executeAll: (programs, hangSeconds) => this.executeAll(conversation, programs, hangSeconds),
      giveBack: (state) => (state === 'clean' ? this.#idle.push(conversation) : conversation.close()),
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.#adapters.close(), this.direct?.close()]);
  }

  async #reproducer(program: Program, hangSeconds: number): Promise<Attribution['reproducer']> {
    const conversation = new Conversation(this.#adapters);
    const source = await conversation
      .source(program, hangSeconds)
      // The finding is still reported if its program cannot be written.
      .catch((error) => (error instanceof UserError ? undefined : Promise.reject(error)))
      .finally(() => conversation.close());
    return source === undefined ? undefined : { language: this.#adapters.hello.language!, source };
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
    const again = compared.map((at) => programs[at]!);
    const direct = await directly(again, hangSeconds);
    const twins = new Map(compared.map((at, order) => [at, direct[order]]));
    return observations.map((observation, at) => {
      if (observation.kind !== 'returned') return observation;
      const twin = twins.get(at);
      // An adapter's own memory cannot be read, so that of its library's call is given.
      if (observation.usage && twin?.kind === 'returned')
        Object.assign(observation.usage, { bytes: twin.usage?.bytes });
      return Object.assign(observation, twin?.kind === 'returned' ? { unpromised, direct: twin } : { unpromised });
    });
  }
}

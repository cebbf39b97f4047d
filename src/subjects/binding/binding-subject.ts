import { NEEDS_MPI } from '../../model/distribution.ts';
import type { Observation } from '../../model/observation.ts';
import { asksForSignatures, type Program } from '../../model/program.ts';
import type { Target } from '../../model/target.ts';
import type { Binding, BorrowedSession, PropertyKind, Session, Subject } from '../common/subject.ts';
import type { LibrarySubject } from '../library/library-subject.ts';
import type { Adapters } from './adapters.ts';
import { besideDirect, isComparable, whyIncomparable } from './comparing.ts';
import { Conversation } from './conversation.ts';
import { bindingOf, NO_FORTRAN } from './declared.ts';
import { signaturesOf } from './signatures.ts';

type Directly = (programs: readonly Program[], hangSeconds: number) => Promise<Observation[]>;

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
    this.binding = bindingOf(adapters, direct);
  }

  refusal({ isDistributed, inC }: PropertyKind): string | undefined {
    if (inC) return NO_FORTRAN;
    return isDistributed ? NEEDS_MPI : undefined;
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

  /** Each case that returns is also run directly, where the two must agree. The programs are of one property. */
  async executeAll(
    conversation: Conversation,
    programs: readonly Program[],
    hangSeconds: number,
    directly: Directly = async (...all) => (await this.direct?.executeAll(...all)) ?? [],
  ): Promise<Observation[]> {
    const { hello } = this.#adapters;
    if (programs.some(asksForSignatures))
      return Promise.all(programs.map(() => signaturesOf(hello, this.direct, hangSeconds)));
    const observations = await conversation.executeAll(programs, hangSeconds);
    const compared =
      this.direct && !whyIncomparable(hello, this.direct)
        ? [...observations.keys()].filter((at) => isComparable(hello, programs[at]!, observations[at]!))
        : [];
    const again = compared.map((at) => programs[at]!);
    const direct = await directly(again, hangSeconds);
    const twins = new Map(compared.map((at, order) => [at, direct[order]]));
    return observations.map((observation, at) => besideDirect(hello, observation, twins.get(at)));
  }
}

import { ranksOf, withoutRank } from '../../model/distribution.ts';
import type { Observation } from '../../model/observation.ts';
import { asksForSignatures, outputName, type Program } from '../../model/program.ts';
import type { Target } from '../../model/target.ts';
import { compareVersions } from '../../support/versions.ts';
import type { Binding, BorrowedSession, PropertyKind, Session, Subject } from '../common/subject.ts';
import type { Adapters } from './adapters.ts';
import { besideDirect, isComparable, whyIncomparable } from './comparing.ts';
import { Conversation } from './conversation.ts';
import { bindingOf, NO_FORTRAN } from './declared.ts';
import type { Hello } from './protocol.ts';
import { signaturesOf } from './signatures.ts';

type Executor = Pick<Session, 'execute'>;

/** From this release on, a variable makes PT-Scotch take its messages in a fixed order. */
const FIRST_TO_REPEAT = '7.0.5';

export function whyRanksAreIncomparable(hello: Hello, direct: Subject): string | undefined {
  if (compareVersions(direct.targets[0]!.version, FIRST_TO_REPEAT) < 0)
    return `before ${FIRST_TO_REPEAT}, the results of PT-Scotch cannot be made to repeat`;
  return hello.features.includes('threads') ? whyIncomparable(hello, direct) : 'the adapter lacks the feature threads';
}

/** A binding of PT-Scotch. `ranks` run its adapter, and `direct` is the PT-Scotch that it loads. */
export class ParallelBinding implements Subject {
  readonly targets: readonly Target[];
  readonly binding: Binding;
  readonly #adapters: Adapters;
  readonly #ranks: Subject;
  readonly #direct: Subject;
  readonly #compares: boolean;

  constructor(target: Target, adapters: Adapters, ranks: Subject, direct: Subject) {
    this.targets = [target];
    this.#adapters = adapters;
    this.#ranks = ranks;
    this.#direct = direct;
    this.#compares = whyRanksAreIncomparable(adapters.hello, direct) === undefined;
    const repeating = (session: Session): Session => ({
      ...session,
      execute: (program, ...rest) => session.execute(this.#repeating(program), ...rest),
    });
    this.binding = bindingOf(adapters, {
      targets: direct.targets,
      open: () => repeating(direct.open()),
      borrow: (alone) => direct.borrow(alone),
      close: () => direct.close(),
    });
  }

  refusal({ id, isDistributed, inC }: PropertyKind): string | undefined {
    if (inC) return NO_FORTRAN;
    return isDistributed || id === 'abi/signatures' ? undefined : 'it is sequential: give the same target without mpi:';
  }

  open(): Session {
    const sessions = [this.#ranks.open(), this.#direct.open()] as const;
    return {
      execute: (program, _, hangSeconds) => this.#execute(sessions, program, hangSeconds),
      close: () => void sessions.map((session) => session.close()),
    };
  }

  borrow(alone?: boolean): BorrowedSession {
    const [ranks, direct] = [this.#ranks.borrow(alone), this.#direct.borrow(alone)];
    return {
      execute: (program, _, hangSeconds) => this.#execute([ranks, direct], program, hangSeconds),
      isTainted: () => ranks.isTainted?.() === true,
      giveBack(state) {
        ranks.giveBack(state);
        direct.giveBack('clean');
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.#adapters.close(), this.#ranks.close(), this.#direct.close()]);
  }

  async #execute(
    [ranks, direct]: readonly [Executor, Executor],
    given: Program,
    seconds: number,
  ): Promise<Observation> {
    const { hello } = this.#adapters;
    if (asksForSignatures(given)) return signaturesOf(hello, this.#direct, seconds);
    if (ranksOf(given) === 0) {
      // The case of a known defect may be sequential, though the defect is in the parallel classes too.
      const alone = new Conversation(this.#adapters);
      const [seen] = await alone.executeAll([given], seconds).finally(() => alone.close());
      return besideDirect(hello, seen!);
    }
    const program = this.#repeating(given);
    const observation = this.binding.obstacleTo(program) ?? (await ranks.execute(program, 0, seconds));
    const isAsked = this.#compares && isComparable(hello, program, observation);
    const twin = isAsked ? await direct.execute(program, 0, seconds) : undefined;
    return besideDirect(hello, withoutArrivalOrder(program, observation), twin);
  }

  #repeating(program: Program): Program {
    if (!this.#compares || ranksOf(program) === 0 || program.some(({ threads = 1 }) => threads > 1)) return program;
    return program.map((call, at) => (at === 0 || call.threads ? { ...call, threads: 1, deterministic: true } : call));
  }
}

/** The root writes the lines of these files in the order in which the ranks' messages arrive. Their clauses still judge them. */
function withoutArrivalOrder(program: Program, observation: Observation): Observation {
  const files = program
    .filter(({ routine }) => /^dgraph(Map|Order)Save/.test(routine))
    .map((call) => outputName(call, 'file'));
  if (observation.kind !== 'returned' || files.length === 0) return observation;
  const incomparable = Object.keys(observation.values).filter((name) => files.includes(withoutRank(name)));
  return { ...observation, incomparable };
}

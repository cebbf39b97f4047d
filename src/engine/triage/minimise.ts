import { DEFAULT_MAX_VERTICES } from '../../inputs/input.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { failAlike, signatureOf } from '../../model/failure.ts';
import type { Waiver } from '../../property/trigger.ts';
import type { Session, Subject } from '../../subjects/common/subject.ts';
import { type Evidence, isSlow, TIMEOUT_SHARE, type Trial, tryFresh, tryIn, unexplained } from '../trial.ts';
import { shrink, type Verdict } from './shrink.ts';
import { withSmallerGraphs } from './smaller-graphs.ts';

/** A shrink ends when it has spent this much. Counting work, not time, keeps its result the same on any machine. */
const BUDGET = 6000;
const COSTS = { returned: 1, unsupported: 1, crashed: 5, hung: 25 };
/** How many smaller graphs may end the worker before we give up on trying them all. */
const DEATHS_IN_PROOF = 3;

export interface ShrinkTask {
  readonly subject: Subject;
  readonly target: number;
  readonly start: Evidence;
  readonly waiver: Waiver;
  readonly timeout: number;
  /** A minimal case of up to this many vertices is tried with every smaller graph. */
  readonly proveUpTo: number;
  /** Once it says so, the shrink settles for the case that it has. */
  isOverdue(): boolean;
  /** Which earlier finding the evidence repeats, or -1. */
  repeated(evidence: Evidence): number;
}

/** `smallest`: every smaller graph was tried, and none fails. `minimal`: no pass can go further. */
type Ending = 'smallest' | 'minimal' | 'unfinished';

export interface Shrunk {
  readonly end:
    | { readonly kind: Ending; readonly evidence: Evidence }
    | { readonly kind: 'repeat'; readonly of: number };
  /** The smallest case seen of each other kind of failure. */
  readonly setAside: readonly Evidence[];
  readonly executions: number;
}

/** Shrinks a confirmed failure while it fails in the same way, and confirms the result in a fresh worker. */
export async function minimise(task: ShrinkTask): Promise<Shrunk> {
  const minimiser = new Minimiser(task);
  const end = await minimiser.run();
  const { executions } = minimiser;
  const setAside = [...minimiser.setAside.values()];
  if (end.kind !== 'slow-crash') return { end, setAside, executions };
  const rest = await minimise({ ...task, start: end.evidence });
  return {
    end: rest.end,
    setAside: [...setAside.filter((evidence) => evidence !== end.evidence), ...rest.setAside],
    executions: executions + rest.executions,
  };
}

/** What was taken for a hang is this crash, which comes later in a larger case. */
interface SlowCrash {
  readonly kind: 'slow-crash';
  readonly evidence: Evidence;
}

/** A failing case may spoil the heap for the next, and a slow one may pass for a hang. Care rules out both. */
type Care = 'quick' | 'careful';

class Minimiser {
  readonly setAside = new Map<string, Evidence>();
  executions = 0;
  readonly #task: ShrinkTask;
  #ending: Ending = 'minimal';
  #repeats = -1;
  #spent = 0;
  /** The crash takes longer than a quick try waits, as endless recursion does. Such a try then stands for it. */
  #diesSlowly = false;
  /** The last case that was taken to crash for its silence alone. */
  #trusted: CaseInputs | undefined;

  constructor(task: ShrinkTask) {
    this.#task = task;
  }

  async run(): Promise<Shrunk['end'] | SlowCrash> {
    const { subject, target, start, timeout } = this.#task;
    const hangSeconds = timeout * TIMEOUT_SHARE.shrink;
    this.#diesSlowly = start.failure.symptom === 'crash' && (await isSlow(subject, { ...start, target, hangSeconds }));
    for (const care of ['quick', 'careful'] as const) {
      const session = subject.open();
      const inputs = await this.#shrink(session, care).finally(() => session.close());
      // If that case was only slow, the rest of the way may have led to another defect.
      if (care === 'careful' || !this.#trusted || (await this.#confirm(this.#trusted))) {
        if (this.#repeats >= 0) return { kind: 'repeat', of: this.#repeats };
        const confirmed = inputs === start.inputs ? start : await this.#confirm(inputs);
        if (confirmed) return { kind: this.#ending, evidence: confirmed };
        const crash = care === 'quick' && (await this.#crashBehindHang(inputs));
        if (crash) return { kind: 'slow-crash', evidence: crash };
      }
      this.#repeats = -1;
      if (this.#ending === 'smallest') this.#ending = 'minimal';
    }
    return { kind: this.#ending, evidence: start };
  }

  async #confirm(inputs: CaseInputs): Promise<Evidence | undefined> {
    const { subject, target, start, timeout } = this.#task;
    return this.#sameFailure(await tryFresh(subject, { ...start, inputs, target, hangSeconds: timeout }));
  }

  /** The last silent case may crash when it is waited for. If the first case also ends, there never was a hang. */
  async #crashBehindHang(silent: CaseInputs): Promise<Evidence | undefined> {
    const { subject, target, start, timeout } = this.#task;
    if (start.failure.symptom !== 'hang' || this.#ending === 'unfinished') return undefined;
    const endsThere = ({ failure }: Evidence) =>
      failure.routine === start.failure.routine && failure.symptom !== 'hang';
    const crash = [...this.setAside.values()].find(
      (evidence) => evidence.inputs === silent && endsThere(evidence) && evidence.failure.symptom === 'crash',
    );
    if (!crash) return undefined;
    const { evidence } = await tryFresh(subject, { ...start, target, hangSeconds: timeout * TIMEOUT_SHARE.slowCrash });
    this.executions++;
    return evidence.some(endsThere) ? crash : undefined;
  }

  async #shrink(session: Session, care: Care): Promise<CaseInputs> {
    const { property, inputs: first } = this.#task.start;
    this.#spent = 0;
    for (let start = first; ; ) {
      const inputs = await shrink(property.input, start, (candidate) => this.#test(session, care, candidate));
      const smaller =
        this.#repeats < 0 && this.#ending === 'minimal' && (await this.#findSmaller(session, care, inputs));
      if (!smaller) return inputs;
      start = smaller;
    }
  }

  async #test(session: Session, care: Care, inputs: CaseInputs): Promise<Verdict> {
    const { start, waiver } = this.#task;
    if (this.#task.isOverdue()) this.#ending = 'unfinished';
    if (this.#spent > BUDGET || this.#ending === 'unfinished') return 'stop';
    if (start.property.input.problem(inputs) || waiver.avoids(inputs)) return 'passes';
    const same = this.#sameFailure(await this.#try(session, care, inputs));
    if (!same) return 'passes';
    this.#repeats = this.#task.repeated(same);
    return this.#repeats < 0 ? 'fails' : 'stop';
  }

  /** A graph that could not be judged leaves the question open. */
  async #findSmaller(session: Session, care: Care, inputs: CaseInputs): Promise<CaseInputs | undefined> {
    const { start, waiver, proveUpTo } = this.#task;
    const candidates = withSmallerGraphs(start.property, inputs, proveUpTo);
    let open = candidates === undefined;
    let deaths = 0;
    for (const candidate of candidates ?? []) {
      if (start.property.input.problem(candidate)) continue;
      const trial = waiver.avoids(candidate) ? undefined : await this.#try(session, care, candidate);
      const same = trial && this.#sameFailure(trial);
      if (same) return this.#task.repeated(same) < 0 ? candidate : undefined;
      if (trial?.observation.kind !== 'returned') open = true;
      if (trial && trial.observation.kind !== 'returned' && ++deaths === DEATHS_IN_PROOF) break;
    }
    if (!open) this.#ending = 'smallest';
    return undefined;
  }

  async #try(session: Session, care: Care, inputs: CaseInputs): Promise<Trial> {
    const { start, target, timeout } = this.#task;
    const hangSeconds = timeout * (care === 'quick' ? TIMEOUT_SHARE.shrink : TIMEOUT_SHARE.search);
    const trial = await tryIn(session, { property: start.property, inputs, target, hangSeconds });
    const restart = care === 'careful' && trial.evidence.length > 0;
    if (restart) session.close();
    const isLarge = start.property.input.size(inputs).vertices > DEFAULT_MAX_VERTICES;
    this.#spent += Math.max(COSTS[trial.observation.kind], restart || isLarge ? COSTS.crashed : 0);
    const isDying = this.#diesSlowly && care === 'quick' && trial.observation.kind === 'hung';
    if (!isDying || trial.evidence[0]?.failure.routine !== start.failure.routine) return trial;
    this.#trusted = inputs;
    return { observation: start.observation, evidence: [{ ...start, inputs }] };
  }

  /** Counts the trial, and sets its other failures aside. */
  #sameFailure({ evidence }: Trial): Evidence | undefined {
    const { start, waiver } = this.#task;
    const isSame = ({ failure }: Evidence) => failAlike(failure, start.failure);
    const failing = unexplained(evidence, waiver);
    this.executions++;
    for (const other of failing) if (!isSame(other)) this.setAside.set(signatureOf(other.failure), other);
    return failing.find(isSame);
  }
}

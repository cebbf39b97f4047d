import { DEFAULT_MAX_VERTICES } from '../../inputs/input.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { failAlike, signatureOf } from '../../model/failure.ts';
import type { Waiver } from '../../property/trigger.ts';
import type { Session, Subject } from '../../subjects/common/subject.ts';
import { showsLate } from '../cause/bad-access.ts';
import { siteKeyIn, siteKeyOf } from '../cause/site.ts';
import { type Evidence, isSlow, TIMEOUT_SHARE, type Trial, tryFresh, tryIn, unexplained } from '../trial.ts';
import { shrink, type Verdict } from './shrink.ts';
import { withSmallerGraphs } from './smaller-graphs.ts';

/** A shrink ends when it has spent this much. Counting work, not time, keeps its result the same on any machine. */
const BUDGET = 6000;
const COSTS = { returned: 1, unsupported: 1, crashed: 5, hung: 25, traced: 25 };
/** The dearest case still gets 150 tries, which is more than one round of a recipe's passes. */
const LARGE = { verticesPerUnit: 400, mostCost: 40 };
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
  /** Once this is true, the shrink stops at its current case. */
  isOverdue(): boolean;
  /** Which earlier finding the evidence repeats, or -1. */
  repeated(evidence: Evidence): number;
  /** The evidence with its first bad access. It is needed if `start` has one. */
  trace?(evidence: Evidence): Promise<Evidence>;
  /** Whether the failure has moved to a site that another shrink takes care of. */
  hasMoved?(evidence: Evidence): boolean;
  /** Whether a failure that no trigger excuses is a known defect all the same. */
  readonly isKnown?: ((evidence: Evidence) => Promise<boolean>) | undefined;
  /** Lets other work have a turn. */
  pause?(): Promise<void>;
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

function costOfSize(vertices: number): number {
  if (vertices <= DEFAULT_MAX_VERTICES) return 0;
  return Math.min(Math.max(vertices / LARGE.verticesPerUnit, COSTS.crashed), LARGE.mostCost);
}

/** A crash that was mistaken for a hang, because in the larger case it came after the timeout. */
interface SlowCrash {
  readonly kind: 'slow-crash';
  readonly evidence: Evidence;
}

/** `careful` restarts the worker after a failure, which may corrupt the heap, and waits longer for slow calls. */
type Mode = 'quick' | 'careful';

class Minimiser {
  readonly setAside = new Map<string, Evidence>();
  executions = 0;
  readonly #task: ShrinkTask;
  #ending: Ending = 'minimal';
  #repeats = -1;
  #spent = 0;
  /** The crash comes after the quick timeout, as with endless recursion. A quick try that times out counts as it. */
  #slowCrash = false;
  /** The last case that only timed out, and was assumed to crash. */
  #assumedCrash: CaseInputs | undefined;

  constructor(task: ShrinkTask) {
    this.#task = task;
  }

  async run(): Promise<Shrunk['end'] | SlowCrash> {
    const { subject, target, start, timeout } = this.#task;
    const hangSeconds = timeout * TIMEOUT_SHARE.shrink;
    this.#slowCrash = start.failure.symptom === 'crash' && (await isSlow(subject, { ...start, target, hangSeconds }));
    for (const mode of ['quick', 'careful'] as const) {
      const session = subject.open();
      const inputs = await this.#shrink(session, mode).finally(() => session.close());
      // If that case was only slow, the later steps of the shrink may have followed another defect.
      if (mode === 'careful' || !this.#assumedCrash || (await this.#confirm(this.#assumedCrash))) {
        if (this.#repeats >= 0) return { kind: 'repeat', of: this.#repeats };
        const confirmed = inputs === start.inputs ? start : await this.#confirm(inputs);
        if (confirmed) return { kind: this.#ending, evidence: confirmed };
        const crash = mode === 'quick' && (await this.#crashBehindHang(inputs));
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

  /** The shrunk hang may crash under a longer timeout. If the original case then ends too, it was a slow crash. */
  async #crashBehindHang(timedOut: CaseInputs): Promise<Evidence | undefined> {
    const { subject, target, start, timeout } = this.#task;
    if (start.failure.symptom !== 'hang' || this.#ending === 'unfinished') return undefined;
    const endsThere = ({ failure }: Evidence) =>
      failure.routine === start.failure.routine && failure.symptom !== 'hang';
    const crash = [...this.setAside.values()].find(
      (evidence) => evidence.inputs === timedOut && endsThere(evidence) && evidence.failure.symptom === 'crash',
    );
    if (!crash) return undefined;
    const { evidence } = await tryFresh(subject, { ...start, target, hangSeconds: timeout * TIMEOUT_SHARE.slowCrash });
    this.executions++;
    return evidence.some(endsThere) ? crash : undefined;
  }

  async #shrink(session: Session, mode: Mode): Promise<CaseInputs> {
    const { property, inputs: first } = this.#task.start;
    this.#spent = 0;
    for (let start = first; ; ) {
      const inputs = await shrink(property.input, start, (candidate) => this.#test(session, mode, candidate));
      const smaller =
        this.#repeats < 0 && this.#ending === 'minimal' && (await this.#findSmaller(session, mode, inputs));
      if (!smaller) return inputs;
      start = smaller;
    }
  }

  async #test(session: Session, mode: Mode, inputs: CaseInputs): Promise<Verdict> {
    const { start } = this.#task;
    if (this.#task.isOverdue()) this.#ending = 'unfinished';
    if (this.#spent > BUDGET || this.#ending === 'unfinished') return 'stop';
    if (start.property.input.problem(inputs) || this.#meetsDefect(inputs)) return 'passes';
    const same = await this.#sameFailure(await this.#try(session, mode, inputs));
    if (!same) return 'passes';
    if (this.#task.hasMoved?.(same)) this.#ending = 'unfinished';
    this.#repeats = this.#task.repeated(same);
    return this.#repeats < 0 ? 'fails' : 'stop';
  }

  /** A minimal case stays clear of the known defects that its original is clear of, so that it shows one defect. */
  #meetsDefect(inputs: CaseInputs): boolean {
    return this.#task.waiver.touchesAnew(inputs, this.#task.start.inputs);
  }

  /** Tries every smaller graph. The case only counts as the smallest if each of them could be judged. */
  async #findSmaller(session: Session, mode: Mode, inputs: CaseInputs): Promise<CaseInputs | undefined> {
    const { start, proveUpTo } = this.#task;
    const candidates = withSmallerGraphs(start.property, inputs, proveUpTo);
    let open = candidates === undefined;
    let deaths = 0;
    for (const candidate of candidates ?? []) {
      if (start.property.input.problem(candidate)) continue;
      const trial = this.#meetsDefect(candidate) ? undefined : await this.#try(session, mode, candidate);
      const same = trial && (await this.#sameFailure(trial));
      if (same) return this.#task.repeated(same) < 0 ? candidate : undefined;
      if (trial?.observation.kind !== 'returned') open = true;
      if (trial && trial.observation.kind !== 'returned' && ++deaths === DEATHS_IN_PROOF) break;
    }
    if (!open) this.#ending = 'smallest';
    return undefined;
  }

  async #try(session: Session, mode: Mode, inputs: CaseInputs): Promise<Trial> {
    const { start, target, timeout } = this.#task;
    await this.#task.pause?.();
    const share = mode === 'quick' ? TIMEOUT_SHARE.shrink : TIMEOUT_SHARE.search;
    const trial = await tryIn(session, { property: start.property, inputs, target, hangSeconds: timeout * share });
    const restart = mode === 'careful' && trial.evidence.length > 0;
    if (restart) session.close();
    const { vertices } = start.property.input.size(inputs);
    const waited = trial.observation.kind === 'hung' ? share / TIMEOUT_SHARE.shrink : 1;
    this.#spent += Math.max(waited * COSTS[trial.observation.kind], restart ? COSTS.crashed : 0, costOfSize(vertices));
    const isSlowCrash = this.#slowCrash && mode === 'quick' && trial.observation.kind === 'hung';
    if (!isSlowCrash || trial.evidence[0]?.failure.routine !== start.failure.routine) return trial;
    this.#assumedCrash = inputs;
    return { observation: start.observation, evidence: [{ ...start, inputs }] };
  }

  /** A crash on the line of the first one is taken to have its bad access, since a sanitizer is slow. */
  async #located(seen: Evidence): Promise<Evidence> {
    const { start, trace } = this.#task;
    if (!start.badAccess || !trace) return seen;
    const symptomOf = ({ failure: { facts } }: Evidence) => siteKeyOf({ facts });
    if (!showsLate(seen.failure) && symptomOf(seen) === symptomOf(start))
      return { ...seen, badAccess: start.badAccess };
    this.#spent += COSTS.traced;
    return trace(seen);
  }

  /** Counts the trial, and sets its other failures aside. A crash at another site is another failure. */
  async #sameFailure({ evidence }: Trial): Promise<Evidence | undefined> {
    const { start, waiver, isKnown } = this.#task;
    // Where a spoilt heap shows changes with every step.
    const keepsSite = start.failure.symptom === 'crash' && (start.badAccess || !showsLate(start.failure));
    const site = keepsSite ? siteKeyIn(start) : undefined;
    let same: Evidence | undefined;
    this.executions++;
    for (const seen of unexplained(evidence, waiver)) {
      const isAlike = failAlike(seen.failure, start.failure);
      if (isAlike && (await isKnown?.(seen))) continue;
      const one = isAlike ? await this.#located(seen) : seen;
      if (isAlike && (!site || site === siteKeyIn(one))) same ??= one;
      else this.setAside.set(`${signatureOf(one.failure)} ${siteKeyIn(one)}`, one);
    }
    return same;
  }
}

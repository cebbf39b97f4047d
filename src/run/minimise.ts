import type { Evidence } from '../finding/finding.ts';
import type { Waiver } from '../known/trigger.ts';
import { signatureOf } from '../property/judge.ts';
import type { CaseInputs } from '../property/property.ts';
import { shrink, type Verdict } from '../shrink/shrink.ts';
import type { Subject } from '../subject/subject.ts';
import { PATIENCE, tryFresh, tryIn, unexplained } from './trial.ts';

/** A shrink ends when it has spent this much. Counting work, not time, keeps its result the same on any machine. */
const BUDGET = 6000;
const COSTS = { returned: 1, unsupported: 1, crashed: 20, hung: 60 };

export interface ShrinkTask {
  readonly subject: Subject;
  readonly target: number;
  readonly start: Evidence;
  readonly waiver: Waiver;
  readonly timeout: number;
  /** Once it says so, the shrink settles for the case that it has. */
  isOverdue(): boolean;
  /** Which earlier finding the evidence repeats, or -1. */
  repeated(evidence: Evidence): number;
}

export interface Shrunk {
  readonly end:
    | { readonly kind: 'minimal' | 'unfinished'; readonly evidence: Evidence }
    | { readonly kind: 'repeat'; readonly of: number };
  /** The smallest case seen of each other kind of failure. */
  readonly setAside: readonly Evidence[];
  readonly executions: number;
}

/** Shrinks a confirmed failure while it fails in the same way, and confirms the result in a fresh worker. */
export async function minimise(task: ShrinkTask): Promise<Shrunk> {
  const { subject, target, start, waiver, timeout } = task;
  const { property } = start;
  const isSame = ({ failure }: Evidence) => signatureOf(failure) === signatureOf(start.failure);
  const setAside = new Map<string, Evidence>();
  let executions = 0;
  let repeats = -1;
  let kind: 'minimal' | 'unfinished' = 'minimal';

  /** A failing case may spoil the heap for the next, and a slow one may pass for a hang. Care rules out both. */
  const attempt = async (care: 'quick' | 'careful'): Promise<CaseInputs> => {
    const session = subject.open();
    const hangSeconds = timeout * (care === 'quick' ? PATIENCE.shrink : PATIENCE.search);
    let spent = 0;
    const test = async (inputs: CaseInputs): Promise<Verdict> => {
      if (task.isOverdue()) kind = 'unfinished';
      if (spent > BUDGET || kind === 'unfinished') return 'stop';
      if (waiver.avoids(inputs) || property.input.problem(inputs)) return 'passes';
      executions++;
      const { observation, evidence } = await tryIn(session, { property, inputs, target, hangSeconds });
      const restart = care === 'careful' && evidence.length > 0;
      if (restart) session.close();
      spent += Math.max(COSTS[observation.kind], restart ? COSTS.crashed : 0);
      const failing = unexplained(evidence, waiver);
      for (const other of failing) if (!isSame(other)) setAside.set(signatureOf(other.failure), other);
      const same = failing.find(isSame);
      if (!same) return 'passes';
      repeats = task.repeated(same);
      return repeats < 0 ? 'fails' : 'stop';
    };
    return shrink(property.input, start.inputs, test).finally(() => session.close());
  };

  const result = (end: Shrunk['end']): Shrunk => ({ end, setAside: [...setAside.values()], executions });
  for (const care of ['quick', 'careful'] as const) {
    const inputs = await attempt(care);
    if (repeats >= 0) return result({ kind: 'repeat', of: repeats });
    if (inputs === start.inputs) break;
    executions++;
    const { evidence } = await tryFresh(subject, { property, inputs, target, hangSeconds: timeout });
    const failing = unexplained(evidence, waiver);
    for (const other of failing) if (!isSame(other)) setAside.set(signatureOf(other.failure), other);
    const confirmed = failing.find(isSame);
    if (confirmed) return result({ kind, evidence: confirmed });
  }
  return result({ kind, evidence: start });
}

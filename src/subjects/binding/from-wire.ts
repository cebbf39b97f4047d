import type { Observation } from '../../model/observation.ts';
import { planOf } from '../../model/routines/plans.ts';
import { outputNames } from './needed-calls.ts';
import { ObservationBuilder, unanswered } from './observation-builder.ts';
import type { Reference, Reply } from './protocol.ts';
import type { Wired } from './to-wire.ts';

/** Turns a reply into an observation. `invalid` makes the error for an invalid reply. */
export function fromWire(wired: Wired, reply: Reply, invalid: (what: string) => Error): Observation {
  const { sources, sent, features, cut } = wired;
  const { results, error, unsupported } = reply;
  if (typeof unsupported === 'string') return unanswered(`the adapter says: ${unsupported}`);
  const raised = typeof error === 'string';
  if (!results)
    throw invalid(`sent a reply without "results"${raised ? `, which must say how far it got before: ${error}` : ''}`);
  const seen = new ObservationBuilder(invalid);
  const hasReferences = features.includes('references');
  for (let at = 0; at < sources.length; at++) {
    const call = sources[at]!;
    const { returns, success } = planOf(call.routine);
    const isPastEnd = at === results.length;
    if (isPastEnd && !raised)
      throw invalid(`sent ${results.length} results for ${sources.length} calls, and no "error"`);
    if (!isPastEnd && seen.isLeftOut(call)) continue;
    const lacking = hasReferences && Object.values(sent.calls[at]!.args).find((one) => isLacking(one, results));
    if (lacking) return unanswered(`the binding gives no ${(lacking as Reference).output}`);
    const exception = isPastEnd ? error : results[at]?.raised;
    // Where a clause judges the status, an exception is a binding's way to say that it is not 0.
    const isStatus = call.result !== undefined && returns === 'status' && !(isPastEnd && sent.calls[at]!.mayFail);
    if (typeof exception === 'string' && !isStatus)
      return seen.returned({ routine: call.routine, status: 1, raised: exception });
    const returned = typeof exception === 'string' ? seen.guess(call, exception) : seen.take(call, results[at] ?? {});
    if (call.result === undefined && returns === 'status' && returned !== success)
      return seen.returned({ routine: call.routine, status: Number(returned) });
    if (call.stopUnless !== undefined && returned !== call.stopUnless) return seen.returned();
    if (isPastEnd && at < sources.length - 1)
      return unanswered(`${call.routine} raises, where the case goes on with its status`);
  }
  if (raised && results.length >= sources.length)
    return seen.returned({ routine: sources.at(-1)!.routine, status: 1, raised: error });
  if (results.length > sources.length) throw invalid(`sent ${results.length} results for ${sources.length} calls`);
  return seen.returned(undefined, cut.flatMap(outputNames));
}

/** Whether an argument refers to an output that was not given. The case is then unsupported, and no finding. */
function isLacking(argument: unknown, results: NonNullable<Reply['results']>): boolean {
  const { call, output } = (argument ?? {}) as Reference;
  return call !== undefined && output !== 'return' && results[call]?.[output] === undefined;
}

import type { Observation } from '../../model/observation.ts';
import type { Call, Program } from '../../model/program.ts';
import type { Subject } from '../common/subject.ts';
import type { Hello } from './protocol.ts';

/** Why the same case may give one result through the binding and another in a direct call, though both are sound. */
export function whyIncomparable({ routines }: Hello, direct: Subject): string | undefined {
  if (!routines.includes('randomSeed')) return 'the adapter has no randomSeed';
  return direct.targets[0]!.version.startsWith('6.') ? 'in Scotch 6, results depend on earlier calls' : undefined;
}

/** Whether a direct call of the program must give what the binding gave. */
export function isComparable({ incomparable }: Hello, program: Program, observation: Observation): boolean {
  const mayDiffer = (call: Call) => incomparable.includes(call.routine) || startsThreads(call);
  return observation.kind === 'returned' && !observation.failed && !observation.lacksRanks && !program.some(mayDiffer);
}

function startsThreads({ routine, args, threads }: Call): boolean {
  return Number(routine === 'contextThreadSpawn' ? args.threads : threads) > 1;
}

/** What a binding gave, with what its library gives for the same case, if that was asked. */
export function besideDirect({ unpromised }: Hello, observation: Observation, direct?: Observation): Observation {
  if (observation.kind !== 'returned') return observation;
  if (direct?.kind !== 'returned') return Object.assign(observation, { unpromised });
  // An adapter's own memory cannot be read, so that of its library's call is given.
  if (observation.usage) Object.assign(observation.usage, { bytes: direct.usage?.bytes });
  // An exception only stands for a status where the library has one to report.
  const needless = observation.guessed?.find(({ name, success }) => direct.values[name] === success);
  const failed = needless && { failed: { routine: needless.routine, status: 1, raised: needless.raised } };
  return Object.assign(observation, { unpromised, direct }, failed);
}

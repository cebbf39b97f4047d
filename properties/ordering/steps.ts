import { type Call, type Clause, call } from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';

/** Scotch's own check of the object `ordering`, for `passesCheck` to judge. */
export const checkOrdering: Call = call('graphOrderCheck', {}, { result: 'check' });

export const passesCheck: Clause<unknown> = {
  basis: 'implied',
  promise: "A computed ordering passes Scotch's own check.",
  check: (_inputs, outputs) => checkEqual('the status of the check', outputs.number('check'), 0),
};

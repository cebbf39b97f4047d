import { choiceInput, strategyTreeInput } from '../../src/property/index.ts';
import { parsingProperties } from '../strategy/parsing.ts';
import { withFailingAllocation } from './failing.ts';
import { tiny } from './inputs.ts';

// One grammar serves every family, and mapping strings use most of it.
export const parsingAllocations = withFailingAllocation({
  id: 'allocation/strategy',
  result: 'the strategy',
  basedOn: parsingProperties.find(({ routine }) => routine === 'stratGraphMap')!,
  // It compares the strategy with that of a later, undisturbed call.
  clauses: ['refusal-leaves-no-trace'],
  inputs: {
    strategy: strategyTreeInput('mapping', 60),
    slip: choiceInput(['stray character']),
    place: choiceInput([0]),
  },
  shown: { slip: null, place: null },
  sweeps: { usual: [tiny(48), tiny(48)], further: [tiny(192)] },
});

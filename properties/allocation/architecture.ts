import { buildArchitecture, CALLS, choiceInput, numberInput } from '../../src/property/index.ts';
import { architectureTerminals } from '../mapping/terminals.ts';
import { withFailingAllocation } from './failing.ts';
import { allocatedArchitectureInput, tiny } from './inputs.ts';

export const architectureAllocations = withFailingAllocation({
  id: 'allocation/architecture',
  result: 'the architecture',
  basedOn: architectureTerminals,
  clauses: ['description', 'terminal-domain', 'distance'],
  tested: ({ architecture }) => buildArchitecture(architecture).at(-1)!.routine,
  inputs: {
    architecture: allocatedArchitectureInput,
    from: numberInput(0, 999),
    to: numberInput(0, 999),
    stray: choiceInput(['too high']),
  },
  shown: { from: null, to: null, stray: null, calls: CALLS },
  sweeps: { usual: [tiny(24), tiny(24), tiny(24)], further: [] },
});

import {
  type Architecture,
  buildArchitecture,
  CALLS,
  choiceInput,
  type Input,
  numberInput,
  type Sweep,
} from '../../src/property/index.ts';
import { architectureTerminals } from '../mapping/terminals.ts';
import { withFailingAllocation } from './failing.ts';
import { allocatedArchitectureInput, builtArchitectureInput, tiny } from './inputs.ts';

function ofArchitectures(id: string, architecture: Input<Architecture>, usual: readonly Sweep[]) {
  return withFailingAllocation({
    id,
    result: 'the architecture',
    basedOn: architectureTerminals,
    clauses: ['description', 'terminal-domain', 'distance'],
    tested: (inputs) => buildArchitecture(inputs.architecture).at(-1)!.routine,
    inputs: { architecture, from: numberInput(0, 999), to: numberInput(0, 999), stray: choiceInput(['too high']) },
    shown: { from: null, to: null, stray: null, calls: CALLS },
    sweeps: { usual, further: [] },
  });
}

export const architectureAllocations = ofArchitectures('allocation/architecture', allocatedArchitectureInput, [
  tiny(24),
  tiny(24),
  tiny(24),
]);

export const archBuild0Allocations = ofArchitectures('allocation/arch-build0', builtArchitectureInput('archBuild0'), [
  tiny(96),
]);

export const archBuild2Allocations = ofArchitectures('allocation/arch-build2', builtArchitectureInput('archBuild2'), [
  tiny(64),
]);

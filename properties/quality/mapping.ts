import { type Architecture, type Dice, defineWorkload } from '../../src/property/index.ts';
import { completeMapping } from '../mapping/complete.ts';
import { strategies, strategyNamed } from './choices.ts';
import { ofMapping } from './yardsticks.ts';

const MACHINES: Readonly<Record<string, (dice: Dice) => Architecture>> = {
  hypercube: (dice) => ({ kind: 'archHcub', numbers: [dice.between(2, 5)] }),
  mesh: (dice) => inTwoOrThree(dice, 'archMesh2', 'archMesh3'),
  torus: (dice) => inTwoOrThree(dice, 'archTorus2', 'archTorus3'),
  tree: (dice) => ({ kind: 'archTleaf', numbers: [dice.between(2, 4), dice.between(2, 6)], linkCosts: [10, 1] }),
};

export const mappingWorkload = defineWorkload({
  property: completeMapping,
  cases: { small: 48, medium: 0, large: 2 },
  choices: {
    strategy: strategies('QUALITY', 'SPEED', 'BALANCE', 'RECURSIVE'),
    architecture: Object.keys(MACHINES),
  },
  needs: ['on-terminals'],
  judgedBy: ['on-terminals', 'gross-balance'],
  inputs: (graph, { strategy, architecture }, dice) => ({
    graph,
    architecture: MACHINES[architecture!]!(dice),
    strategy: strategyNamed(strategy!, dice.pick([0.01, 0.03, 0.05])),
    partsArray: 'given' as const,
  }),
  yardstick: ofMapping,
});

function inTwoOrThree(dice: Dice, flat: Architecture['kind'], solid: Architecture['kind']): Architecture {
  return dice.percent(65)
    ? { kind: flat, numbers: [dice.between(3, 6), dice.between(2, 4)] }
    : { kind: solid, numbers: [dice.between(2, 4), dice.between(2, 3), 2] };
}

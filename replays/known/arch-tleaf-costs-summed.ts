import { partingLevel } from '../../properties/checks/architecture.ts';
import { architectureTerminals, chosenRanks } from '../../properties/mapping/terminals.ts';
import { excuse, isTree, terminalPositions, total } from '../../src/property/index.ts';

export default [
  excuse(architectureTerminals, ['distance'], (inputs, outputs) => {
    const { architecture } = inputs;
    if (!isTree(architecture.kind)) return false;
    const [from, to] = chosenRanks(inputs).map((rank) => terminalPositions(architecture)[rank]!);
    return outputs.number('distance') === total(architecture.linkCosts!.slice(partingLevel(architecture, from!, to!)));
  }),
];

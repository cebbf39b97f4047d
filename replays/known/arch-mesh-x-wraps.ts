import { distanceIn } from '../../properties/checks/architecture.ts';
import { architectureTerminals, chosenRanks } from '../../properties/mapping/terminals.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(architectureTerminals, ['distance'], (inputs, outputs) => {
    const onTorus = () => distanceIn({ ...inputs.architecture, kind: 'archTorusX' })(...chosenRanks(inputs));
    return inputs.architecture.kind === 'archMeshX' && outputs.number('distance') === onTorus();
  }),
];

import { fortranBuilders, fortranOrdering } from '../../properties/fortran/sequential.ts';
import { type CaseInputs, excuse, type Property } from '../../src/property/index.ts';

export default [fortranOrdering, fortranBuilders].map((property: Property) =>
  excuse(property, ['same-as-library'], (inputs) =>
    property
      .program(inputs as CaseInputs)
      .some(({ routine, args }) => routine === 'fortran:stratGraphOrderBuild' && args.flags !== args.levels),
  ),
);

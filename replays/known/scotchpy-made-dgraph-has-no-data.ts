import { excuse, type Program } from '../../src/property/index.ts';
import { among, callsOf } from '../shared/bindings.ts';

const FOLD = 0x100;

export default among('distributed/').map((property) =>
  excuse(
    property,
    ['same-as-library'],
    (inputs, _, { facts }) => facts.observed === null && makesBlindly(property.program(inputs)),
  ),
);

function makesBlindly(program: Program): boolean {
  const folds = callsOf(program, 'dgraphCoarsen').some(({ args }) => Number(args.flags) & FOLD);
  return folds || callsOf(program, 'dgraphBuildGrid3D').length > 0;
}

import { showing } from '../../src/property/index.ts';
import { callsOf, GARBAGE, touchPrograms } from '../shared/bindings.ts';

export default showing(
  GARBAGE,
  touchPrograms((program) => program[0]!.ways?.meshBuild === 'lists' && callsOf(program, 'meshBuild').length > 0),
);

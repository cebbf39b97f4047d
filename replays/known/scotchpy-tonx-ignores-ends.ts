import type { Program } from '../../src/property/index.ts';
import { among, callsOf, raising, sequences } from '../shared/bindings.ts';

export default raising(
  /^graphData$/,
  /^IndexError: index \d+ is out of bounds/,
  [...among('graph/', 'coarsening/', 'induce/', 'mesh/', 'files/'), ...sequences],
  convertsWithEnds,
);

function convertsWithEnds(program: Program): boolean {
  return program[0]!.ways?.graphData === 'tonx' && callsOf(program, 'graphBuild').some(({ args }) => args.ends);
}

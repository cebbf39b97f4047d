import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseHeader } from '../../properties/abi/parse-header.ts';
import { catalogue } from '../../properties/index.ts';
import { uncalledRoutines, uncalledWrappers } from '../../properties/uncalled.ts';
import { wrapperIn } from '../../src/model/wrapping.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';
import { linkagesOf } from '../../src/targets/linkage/linkages.ts';
import { obtain } from '../../src/targets/obtain.ts';
import { calledRoutines } from '../helpers/called-routines.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

const called = calledRoutines(catalogue);

test.for([
  ['default', 'apt'],
  ['conda:7.0.11', 'conda client'],
])(
  'at least 90%% of the routines in the header of %s are called, and the rest are listed',
  async ([spec, tool], context) => {
    optionalTool(context, tool);
    const { header } = (await obtain(spec)).libraries[0];
    const declared = parseHeader(readFileSync(header, 'utf8')).routines.map(({ name }) => name);
    const uncalled = declared.filter((name) => !called.has(name));
    expect(uncalled.sort()).toEqual(Object.keys(uncalledRoutines).sort());
    expect(uncalled.length).toBeLessThan(0.1 * declared.length);
  },
);

// Of the four spellings of each entry point, this is gfortran's.
const WRAPPER = /^((?:scotchf|scotch_(?:par)?metis_|(?:par)?metis_|esmumps\w*f)\w*?)(?:_32)?(?<!_)_$/;

test.for([
  ['default', 'apt'],
  ['conda:7.0.11', 'conda client'],
  ['mpi:debian', 'mpicc'],
  ['mpi:conda:7.0.11', 'conda client'],
])(
  'at least 90%% of the Fortran entry points of %s are called, and the rest are listed',
  async ([spec, tool], context) => {
    optionalTool(context, tool);
    const [{ exported }] = (await linkagesOf(spec)).values();
    const entries = [...exported].flatMap((symbol) => WRAPPER.exec(symbol)?.[1] ?? []);
    const uncalled = entries.filter((name) => !called.has(name));

    expect(entries.length).toBeGreaterThan(150);
    expect(uncalled.filter((name) => !uncalledWrappers.some(([pattern]) => pattern.test(name)))).toEqual([]);
    expect(uncalled.length).toBeLessThan(0.1 * entries.length);
  },
);

test('no wrapper that is listed as uncalled is called', () => {
  expect([...called].filter((name) => uncalledWrappers.some(([pattern]) => pattern.test(name)))).toEqual([]);
});

test.for(catalogue.filter(({ inC }) => inC))('the default budget of $id reaches each of its wrappers', (property) => {
  const seedOf = caseSeeds(property, 1);
  const reached = Array.from({ length: property.runs }, (_, index) =>
    wrapperIn(property.program(drawCase(property, { caseSeed: seedOf(index), maxVertices: 24 }))),
  );
  expect(reached).toEqual(expect.arrayContaining([...property.wrappers]));
});

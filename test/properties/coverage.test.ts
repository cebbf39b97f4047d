import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseHeader } from '../../properties/abi/parse-header.ts';
import { catalogue } from '../../properties/index.ts';
import { uncalledRoutines } from '../../properties/uncalled.ts';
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

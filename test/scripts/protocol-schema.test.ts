import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { PROTOCOL_SCHEMA_FILE, protocolSchema } from '../../scripts/support/protocol-schema.ts';

const published = JSON.parse(readFileSync(PROTOCOL_SCHEMA_FILE, 'utf8'));
const fits = new Ajv().compile(published);
const HELLO = { protocol: 1, name: 'mine', version: '1.0', width: 32, routines: [] };

test('the published schema is current: "npm run docs:schema" writes it', () => {
  expect(published).toEqual(protocolSchema());
});

test.for([
  [HELLO, true],
  [{ ...HELLO, features: ['edge_loads'] }, false],
  [{ ...HELLO, name: 'two words' }, false],
  [{ ...HELLO, extra: 1 }, false],
  [{ reproduce: { id: 1, calls: [{ routine: 'a', args: { b: { call: 0, output: 'c' } } }] } }, true],
  [{ cases: [{ id: 1, calls: [{ routine: 'a', args: { b: [null] } }] }] }, false],
  [{ id: 1, results: [null, { parts: [0, null] }] }, true],
  [{ id: 1, results: [{ parts: {} }] }, false],
  [{ id: 1.5, results: [] }, false],
  [{ id: 1, unsupported: 'no' }, true],
  [{ id: 1 }, false],
] as const)('whether %j fits the schema is %s', ([line, expected]) => {
  expect(fits(line)).toBe(expected);
});

import { expect, test } from 'vitest';
import { readableJson } from '../../src/support/json.ts';

test('the arrays of a large graph take one line each', () => {
  const neighbours = Array.from({ length: 100_000 }, (_, vertex) => (vertex % 2 ? [] : [vertex, vertex + 1]));
  const value = { inputs: { graph: { neighbours, loads: neighbours.flat() } } };
  const json = readableJson(value);
  expect(json.split('\n').length).toBeLessThan(10);
  expect(json.length).toBeLessThan(JSON.stringify(value).length + 100);
  expect(JSON.stringify(JSON.parse(json))).toBe(JSON.stringify(value));
});

test('an integer above 2^53 keeps all its digits, and a string stays as it is', () => {
  expect(readableJson({ one: 2 ** 62, many: [-(2 ** 62)], text: '[4611686018427388000]' })).toBe(
    '{"one": 4611686018427387904, "many": [-4611686018427387904], "text": "[4611686018427388000]"}\n',
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lines, parseLine } from '../../../src/subjects/binding/lines.ts';
import { requestLine } from '../../../src/subjects/binding/protocol.ts';

const fragment = fc.constantFrom('{', '}', '"', '{"', '"id"', '"results"', ':', '[', '\\', ' ', '{"id": 1}', 'é');
const print = fc.array(fc.oneof(fragment, fc.string())).map((parts) => parts.join(''));
const reply = fc.record({ id: fc.nat(), results: fc.array(fc.record({ file: print, parts: fc.array(fc.nat()) })) });

test('lines do not depend on where the stream is cut', () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', '\n', '{') }));
  fc.assert(
    fc.property(chunks, (pieces) => {
      const lines = new Lines();
      const whole = pieces.join('').split('\n');
      expect(pieces.flatMap((piece) => lines.take(piece))).toEqual(whole.slice(0, -1));
      expect(lines.pending).toBe(whole.at(-1)!.length);
    }),
  );
});

test('a reply is found after any print that lacks its line break', () => {
  fc.assert(
    fc.property(print, reply, fc.constantFrom('', '\r'), (before, message, after) => {
      expect(parseLine(before + JSON.stringify(message) + after, 'reply')).toEqual({ kind: 'message', message });
    }),
  );
});

test('a reply that is cut short is never taken for one', () => {
  fc.assert(
    fc.property(reply, fc.nat(), (message, cut) => {
      const line = JSON.stringify(message);
      expect(parseLine(line.slice(0, cut % line.length), 'reply').kind).not.toBe('message');
    }),
  );
});

test('integers past 2^53 are sent with all their digits', () => {
  const args = { load: 2 ** 62, ratio: 0.1234567890123456, text: '12345678901234567890' };
  expect(requestLine({ cases: [{ id: 1, calls: [{ routine: 'any', args }] }] })).toContain(
    '{"load":4611686018427387904,"ratio":0.1234567890123456,"text":"12345678901234567890"}',
  );
});

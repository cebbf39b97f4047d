import { expect, test } from 'vitest';
import { decodeText } from '../../src/support/decode.ts';

const ENCODINGS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a mark': (text: string) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test.for(Object.entries(ENCODINGS))('%s is decoded, also where a character spans two pieces', ([, encode]) => {
  for (const text of ['', '0', 'é€\u{1f600}x.'.repeat(50_000)]) expect(decodeText(encode(text))).toBe(text);
});

test('a byte that is not UTF-8 affects no other', () => {
  expect(decodeText(Buffer.from('% café\n1', 'latin1'))).toBe('% caf\ufffd\n1');
});

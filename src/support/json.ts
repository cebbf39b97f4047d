import { randomBytes } from 'node:crypto';
import stringify from 'json-stringify-pretty-compact';
import { exact } from './words.ts';

const LINE_WIDTH = 120;
/** Written as 16 `\d`s: V8 searches for that much faster than for `\d{16}`. */
const SIXTEEN_DIGITS = new RegExp('\\d'.repeat(16));
/** Starts a string that stands for an array of numbers. It is random, so that no real string starts with it. */
const MARK = randomBytes(5).toString('hex');
const MARKED_STRING = new RegExp(`"${MARK}([^"]*)"`, 'g');

/** JSON for people. Whatever fits on a line stays on one, and so does an array of numbers, however long it is. */
export function readableJson(value: unknown): string {
  // The library gives each item of a long array a line, so it is handed such an array as one string.
  const replacer = (_key: string, field: unknown) =>
    Array.isArray(field) && isNumeric(field) ? MARK + JSON.stringify(field) : field;
  const json = stringify(value, { maxLength: LINE_WIDTH, replacer }).replace(MARKED_STRING, '$1');
  return `${withExactIntegers(json)}\n`;
}

/** Gives each integer in a JSON text all its digits, for readers that have 64-bit integers. */
export function withExactIntegers(json: string): string {
  const spelt = (match: string) => (match.startsWith('"') || match.includes('.') ? match : exact(Number(match)));
  return SIXTEEN_DIGITS.test(json) ? json.replace(/"(?:[^"\\]|\\.)*"|[\d.]{16,}/g, spelt) : json;
}

function isNumeric(value: unknown): boolean {
  return typeof value === 'number' || (Array.isArray(value) && value.every(isNumeric));
}

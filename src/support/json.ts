import { exact } from './words.ts';

const LINE_WIDTH = 110;
/** Spelt out, since V8 then skips ahead where `\d{16}` would try every digit. */
const SIXTEEN_DIGITS = new RegExp('\\d'.repeat(16));

/** JSON for people: whatever fits on a line stays on one, so that a graph does not take a line for each number. */
export function readableJson(value: unknown): string {
  return `${withExactIntegers(layOut(JSON.parse(JSON.stringify(value)), ''))}\n`;
}

/** Gives each integer in a JSON text all its digits, for readers that have 64-bit integers. */
export function withExactIntegers(json: string): string {
  const spelt = (match: string) => (match.startsWith('"') || match.includes('.') ? match : exact(Number(match)));
  return SIXTEEN_DIGITS.test(json) ? json.replace(/"(?:[^"\\]|\\.)*"|[\d.]{16,}/g, spelt) : json;
}

function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value) && isNumeric(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const parts = Array.isArray(value)
    ? value.map((item) => layOut(item, inner))
    : Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${layOut(field, inner)}`);
  const line = parts.join(', ');
  if (indent !== '' && indent.length + line.length < LINE_WIDTH && !line.includes('\n'))
    return `${open}${line}${close}`;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

function isNumeric(value: unknown): boolean {
  return typeof value === 'number' || (Array.isArray(value) && value.every(isNumeric));
}

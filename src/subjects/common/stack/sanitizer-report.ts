import { type Death, type Frame, placeText } from '../../../model/death.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import type { Place } from './names.ts';
import { framesOf, isUnderTest } from './printed.ts';

export interface SanitizerReport {
  readonly kind: string;
  /** The stack of the fault. */
  readonly frames: readonly Frame[];
  /** What the library printed before, the sanitizer's words, and its stacks. */
  readonly lines: readonly string[];
}

const START = /ERROR: AddressSanitizer: |: runtime error: /;
const END = /^(SUMMARY: |Shadow bytes around)/;
const FRAME = /^\s*#\d+ 0x[0-9a-f]+\s+\((.+)\+(0x[0-9a-f]+)\)/;
/** koffi runs calls on a stack of its own, which AddressSanitizer remarks on as the process ends. */
const NOISE = /^=+$|DEADLYSIGNAL|__asan_handle_no_return|^False positive error|^For details see/;
/** Hints, and dumps of memory, which differ from one process to the next. */
const ASIDE = /^(==\d+==)?(HINT|Hint|AddressSanitizer can not)|note: pointer points here|^( +[0-9a-f]{2}){8}|^ +\^/;
const EARLIER_LINES = 5;

/**
 * Finds a sanitizer's report in what a worker printed. Addresses are symbolised here, once each: in the worker that
 * would take so long that the crash would be mistaken for a hang.
 */
export async function readSanitizerReport(
  printed: readonly string[],
  libraries: readonly LibraryFiles[],
): Promise<SanitizerReport | undefined> {
  const start = printed.findIndex((line) => START.test(line));
  if (start < 0) return undefined;
  const end = printed.findIndex((line, at) => at > start && END.test(line));
  const lines = printed
    .slice(0, start)
    .filter((line) => !NOISE.test(line))
    .slice(-EARLIER_LINES);
  const kind = kindOf(printed[start]!);
  const stacks: Frame[][] = [];
  let places: Place[] | undefined;
  for (const line of [...printed.slice(start, end < 0 ? undefined : end), '']) {
    const [, module, offset] = FRAME.exec(line) ?? [];
    if (module) {
      places ??= [];
      if (isUnderTest(module, libraries)) places.push({ module, offset: Number(offset) });
      continue;
    }
    if (places) {
      const frames = await framesOf(places, kind === 'stack-overflow');
      stacks.push(frames);
      lines.push(...frames.map((frame, depth) => `  #${depth} ${frame.function} ${placeText(frame)}`));
    }
    places = undefined;
    if (line && !ASIDE.test(line)) lines.push(withoutAddresses(line));
  }
  return { kind, frames: stacks[0] ?? [], lines };
}

export function deathBy({ kind, frames }: SanitizerReport): Death {
  return { sanitizer: kind, frames, ...(kind === 'stack-overflow' && { isRecursion: true }) };
}

/** Such as `heap-buffer-overflow` or `signed integer overflow`, with nothing of the case in it. */
function kindOf(headline: string): string {
  const words = headline.split(START)[1]!;
  if (headline.includes('AddressSanitizer')) return /^(attempting )?[\w-]+/.exec(words)?.[0] ?? words;
  // The same check words a negation or a division in its own way, with the type in it.
  if (words.includes('cannot be represented')) return 'signed integer overflow';
  return words
    .replace(/(:|,| for type| of type| is too large).*/, '')
    .replace(/ ?-?\b(0x[0-9a-f]+|\d+)\b/g, '')
    .trim();
}

/** The same case must give the same message in every process. */
function withoutAddresses(line: string): string {
  return line
    .replace(/^==\d+==(ERROR: )?/, '')
    .replace(/ (\(pc .*|at pc .*)$/, '')
    .replace(/ \[0x[0-9a-f]+,0x[0-9a-f]+\)/, '')
    .replace(/0x[0-9a-f]{8,}/g, 'ADDRESS');
}

import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { type Frame, placeText } from '../../../model/death.ts';
import { rethrowShortage } from '../../../support/machine-error.ts';

export interface SanitizerReport {
  readonly kind: string;
  /** The frames of all its stacks, those of the fault first. */
  readonly frames: readonly Frame[];
  /** What the library printed before, the sanitizer's words, and its stacks. */
  readonly lines: readonly string[];
}

const START = /ERROR: AddressSanitizer: |: runtime error: /;
const END = /^(SUMMARY: |Shadow bytes around)/;
const FRAME = /^\s*#\d+ 0x[0-9a-f]+\s+\((.+)\+(0x[0-9a-f]+)\)/;
const OWN_MODULE = /^libscotch/;
/** koffi runs calls on a stack of its own, which AddressSanitizer remarks on as the process ends. */
const NOISE = /^=+$|DEADLYSIGNAL|__asan_handle_no_return|^False positive error|^For details see/;
/** Hints, and dumps of memory, which differ from one process to the next. */
const ASIDE = /^(==\d+==)?(HINT|Hint|AddressSanitizer can not)|note: pointer points here|^( +[0-9a-f]{2}){8}|^ +\^/;
const MOST_FRAMES = 12;
const EARLIER_LINES = 5;

const named = new Map<string, Frame[]>();

/**
 * Finds a sanitizer's report in what a worker printed. Addresses are symbolised here, once each: in the worker that
 * would take so long that the crash would be mistaken for a hang.
 */
export function readSanitizerReport(printed: readonly string[]): SanitizerReport | undefined {
  const start = printed.findIndex((line) => START.test(line));
  if (start < 0) return undefined;
  const end = printed.findIndex((line, at) => at > start && END.test(line));
  const lines = printed
    .slice(0, start)
    .filter((line) => !NOISE.test(line))
    .slice(-EARLIER_LINES);
  const frames: Frame[] = [];
  let depth = 0;
  for (const line of printed.slice(start, end < 0 ? undefined : end)) {
    const [, module, offset] = FRAME.exec(line) ?? [];
    if (!module || !offset) {
      depth = 0;
      if (!ASIDE.test(line)) lines.push(withoutAddresses(line));
    } else if (OWN_MODULE.test(basename(module)) && depth < MOST_FRAMES) {
      for (const frame of framesAt(module, offset)) {
        frames.push(frame);
        lines.push(`  #${depth++} ${frame.function} ${placeText(frame)}`);
      }
    }
  }
  return { kind: kindOf(printed[start]!), frames, lines };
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

/** The frames at an address: several, where calls were inlined. */
function framesAt(module: string, offset: string): Frame[] {
  const key = `${module}+${offset}`;
  if (!named.has(key)) named.set(key, lookUp(module, offset));
  return named.get(key)!;
}

function lookUp(module: string, offset: string): Frame[] {
  const unnamed = [{ function: `${basename(module)}+${offset}` }];
  try {
    const answer = execFileSync('addr2line', ['-f', '-i', '-s', '-e', module, offset], { stdio: 'pipe' }).toString();
    const frames = [...answer.matchAll(/^(\w[\w.]*)\n(\S+):(\d+|\?)/gm)].map(([, name, file, line]) => ({
      function: name!.replace(/^_SCOTCH|(_32|_64)?(\..*)?$/g, ''),
      file,
      line: line === '?' ? undefined : Number(line),
    }));
    return frames.length > 0 ? frames : unnamed;
  } catch (error) {
    rethrowShortage(error);
    return unnamed;
  }
}

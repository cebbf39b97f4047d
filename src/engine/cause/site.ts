import { type Death, type Frame, isHeapSpoilt, siteOf } from '../../model/death.ts';
import type { FailureRecord } from '../../model/finding.ts';
import type { Evidence } from '../trial.ts';

type Located = Pick<FailureRecord, 'facts' | 'badAccess'>;

/** Scotch's general tools, and `abort`, die of what any caller gives them. */
const TOOL = /^(int|mem|thread|context|fibo|gain)[A-Z]/;

/** The site of a failure as text, if it has one that tells its cause from others. */
export function siteKeyOf({ facts, badAccess }: Located): string | undefined {
  return keyOf(badAccess) ?? keyOf(facts);
}

export function siteKeyIn({ failure, badAccess }: Evidence): string | undefined {
  return siteKeyOf({ facts: failure.facts, badAccess });
}

/** The sites of both the symptom and the first bad access. */
export function siteKeysOf({ facts, badAccess }: Located): string[] {
  return [keyOf(badAccess), keyOf(facts)].filter((key) => key !== undefined);
}

/** Whether sites show two failures to be one cause, or two. Undefined if they cannot tell. */
export function compareSites(left: Located, right: Located): boolean | undefined {
  if (left.badAccess && right.badAccess) return siteKeyOf(left) === siteKeyOf(right);
  if (siteKeysOf(left).some((key) => siteKeysOf(right).includes(key))) return true;
  return [left, right].every(hasExactLine) ? false : undefined;
}

function keyOf(death: Death | undefined): string | undefined {
  if (!death?.frames || isHeapSpoilt(death)) return undefined;
  // Older reports give only the frame in which the stack happened to end.
  if (death.sanitizer === 'stack-overflow' && !death.isRecursion) return undefined;
  // The line at which a loop is stopped is a matter of chance.
  if (isLoop(death)) return `loop ${siteOf({ frames: death.frames.filter((frame) => !isTool(frame)) })?.function}`;
  const first = death.frames.findIndex((frame) => !isTool(frame));
  const count = Math.max(first + 1, death.signal === 'SIGABRT' ? 2 : 1);
  const places = death.frames.slice(0, count).map((frame) => `${frame.function}:${frame.line ?? frame.address ?? ''}`);
  return places.join(' ');
}

/** Addresses differ between builds of one source, and lines do not. */
function hasExactLine({ facts = {}, badAccess }: Located): boolean {
  const death: Death = badAccess ?? facts;
  return keyOf(death) !== undefined && !isLoop(death) && death.frames![0]!.line !== undefined;
}

function isLoop({ seconds, isRecursion }: Death): boolean {
  return seconds !== undefined || isRecursion === true;
}

function isTool(frame: Frame): boolean {
  return TOOL.test(frame.function);
}

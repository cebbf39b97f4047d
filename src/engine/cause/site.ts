import { changeKey } from '../../model/change.ts';
import { type Death, type Frame, isHeapSpoilt, siteOf } from '../../model/death.ts';
import type { FailureRecord } from '../../model/finding.ts';
import type { Evidence } from '../trial.ts';

type Located = Pick<FailureRecord, 'facts' | 'badAccess' | 'change'>;

/** Scotch's general tools, and `abort`, die of what any caller gives them. */
const TOOL = /^(int|mem|thread|context|fibo|gain)[A-Z]/;

/** Scotch prints each such error from one line. One that quotes its input could be new in every case. */
const FIXED_MESSAGE = /^\w+: [a-zA-Z ,/-]+( \(\d+\))?$/;

/** A function that fails at this many sites works on spoilt data. At fewer, each may be a fault of its own. */
const SCATTERED = 3;

/** The site of a failure as text, if it has one that tells its cause from others. It starts with the function. */
export function siteKeyOf(failure: Located): string | undefined {
  return siteKeysOf(failure)[0];
}

export function siteKeyIn({ failure, badAccess, change }: Evidence): string | undefined {
  return siteKeyOf({ facts: failure.facts, badAccess, change });
}

/** The sites of the change behind it, of the first bad access and of the symptom. A spoilt heap's only counts for want of the others. */
export function siteKeysOf({ facts, badAccess, change }: Located): string[] {
  if (change)
    return [changeKey(change), ...(facts && isHeapSpoilt(facts) && !badAccess ? [] : siteKeysOf({ facts, badAccess }))];
  if (!badAccess && !facts?.frames && facts?.firstError && FIXED_MESSAGE.test(facts.firstError))
    return [`${facts.firstError.replaceAll(' ', '_')} error`];
  // Chance decides which rank of a deadlock gives the stack, so only its routine tells the cause.
  if (!badAccess && facts?.frames?.length && facts.rank !== undefined && facts.seconds !== undefined && facts.call)
    return [`${facts.call} loop`];
  const deaths = badAccess && facts && isHeapSpoilt(facts) ? [badAccess] : [badAccess, facts];
  return deaths.flatMap((death) => keyOf(death) ?? []);
}

/** Whether sites show two failures to be one cause, or two. Undefined if they cannot tell. */
export function compareSites(left: Located, right: Located): boolean | undefined {
  const [one, other] = [siteKeyOf(left), siteKeyOf(right)];
  const areTraced = left.badAccess && right.badAccess;
  if (areTraced ? one === other : siteKeysOf(left).some((key) => siteKeysOf(right).includes(key))) return true;
  if (left.change || right.change || ![left, right].every(hasExactLine)) return undefined;
  // A sanitizer's two reports are seldom one fault. Two crashes in one function often are.
  return functionAt(one!) === functionAt(other!) && !left.facts?.sanitizer ? undefined : false;
}

export function functionAt(site: string): string {
  return site.slice(0, site.indexOf(' '));
}

export function isOfLoop(site: string): boolean {
  return site.endsWith(' loop');
}

/** The functions that have so many of these sites that they are one cause. */
export function scatteredAmong(sites: Iterable<string>): Set<string> {
  const functions = [...new Set(sites)].map(functionAt);
  return new Set(functions.filter((name) => functions.filter((other) => other === name).length >= SCATTERED));
}

function keyOf(death: Death | undefined): string | undefined {
  if (!death?.frames?.length || death.thrown !== undefined) return undefined;
  const { function: name } = siteOf({ frames: death.frames.filter((frame) => !isTool(frame)) }) ?? death.frames[0]!;
  // The line at which a loop is stopped, or a spoilt heap shows, is a matter of chance.
  if (isHeapSpoilt(death)) return `${name} heap`;
  if (isLoop(death)) return `${name} loop`;
  const first = death.frames.findIndex((frame) => !isTool(frame));
  const count = Math.max(first + 1, death.signal === 'SIGABRT' ? 2 : 1);
  const places = death.frames.slice(0, count).map((frame) => `${frame.function}:${frame.line ?? frame.address ?? ''}`);
  // In a stripped build the name is that of an exported caller, which many faults have in common.
  return `${death.frames[first]?.function ?? name} ${places.join(' ')}`;
}

/** Addresses differ between builds of one source, and lines do not. */
function hasExactLine({ facts = {}, badAccess }: Located): boolean {
  const death: Death = badAccess ?? facts;
  return !isHeapSpoilt(death) && !isLoop(death) && death.frames?.[0]?.line !== undefined;
}

function isLoop({ seconds, isRecursion }: Death): boolean {
  return seconds !== undefined || isRecursion === true;
}

function isTool(frame: Frame): boolean {
  return TOOL.test(frame.function);
}

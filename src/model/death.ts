/** One frame of a stack, in Scotch's own code. */
export interface Frame {
  /** Without Scotch's prefix and the build's suffix. */
  readonly function: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  /** From the library's start, where the line is not known. */
  readonly address?: string | undefined;
}

/** How a process ended, or that it stopped making progress. */
export interface Death {
  readonly signal?: string | undefined;
  readonly exitStatus?: number | undefined;
  /** For a hang, how long the call was waited for. */
  readonly seconds?: number;
  /** The MPI rank that died. */
  readonly rank?: number;
  /** The kind of a sanitizer's report, such as `heap-buffer-overflow`. */
  readonly sanitizer?: string;
  /** The innermost first. Empty if it died outside Scotch, and absent if no stack was taken. */
  readonly frames?: readonly Frame[];
  /** It died within `malloc` or `free`, so the heap was spoilt before. */
  readonly inAllocator?: true;
  /** The stack is that of an endless recursion, and `frames` is one turn of it. */
  readonly isRecursion?: true;
  /** In a case with a failing allocation: the first error that Scotch printed, which tells what ran out of memory. */
  readonly firstError?: string | undefined;
  /** What the worker's own code threw. Memory that an earlier case corrupted can cause that. */
  readonly thrown?: string;
  /** The process was a binding's adapter, so the call in progress is not known. */
  readonly inAdapter?: true;
}

/** A static function of a stripped library. */
export function unnamedFrame(file: string, address: number): Frame {
  return { function: `${file}+0x${address.toString(16)}` };
}

export function isNamed(frame: Frame): boolean {
  return !frame.function.includes('+0x');
}

/** The innermost frame that has a name. */
export function siteOf({ frames }: Pick<Death, 'frames'>): Frame | undefined {
  return frames?.find(isNamed) ?? frames?.[0];
}

/** Whether it died of a heap that was spoilt before: in the allocator, or outside Scotch. */
export function isHeapSpoilt({ inAllocator, frames, thrown }: Death): boolean {
  return inAllocator === true || frames?.length === 0 || thrown !== undefined;
}

/** Such as `killed by SIGSEGV`. */
export function deathText(death: Death): string {
  const { signal, exitStatus, seconds, rank, sanitizer, thrown } = death;
  if (sanitizer) return `stopped by a sanitizer (${sanitizer} in ${siteText(death)})`;
  if (seconds !== undefined) return `no return after ${Number(seconds.toPrecision(2))} s`;
  if (thrown !== undefined) return `the worker failed (${thrown})`;
  if (rank !== undefined) return `rank ${rank} ${signal ? `killed by ${signal}` : 'ended'}`;
  return signal ? `killed by ${signal}` : `exited with status ${exitStatus}`;
}

/** Such as `graph.c:120`. */
export function placeText({ file, line }: Frame): string {
  return file === undefined ? '?' : `${file}:${line ?? '?'}`;
}

function siteText(death: Death): string {
  const site = siteOf(death);
  if (!site) return 'code outside Scotch';
  return site.file === undefined ? site.function : `${site.function}, ${placeText(site)}`;
}

/** The name that a function has in the source. */
export function plainName(symbol: string): string {
  return symbol.replace(/^_(SCOTCH|ESMUMPS)|(_32|_64)?(\..*)?$/g, '');
}

/** One frame of a stack, in Scotch's own code. */
export interface Frame {
  /** Without Scotch's prefix and the build's suffix. */
  readonly function: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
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
  /** The innermost first. */
  readonly frames?: readonly Frame[];
  /** What the worker's own code threw. Memory that an earlier case corrupted can cause that. */
  readonly thrown?: string;
  /** The process was a binding's adapter, so the call in progress is not known. */
  readonly inAdapter?: true;
}

/** The frame at fault. A stack overflow has none, since chance decides which frame is the last to fit. */
export function siteOf({ sanitizer, frames }: Death): Frame | undefined {
  return sanitizer === 'stack-overflow' ? undefined : frames?.[0];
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
  if (!site) return death.sanitizer === 'stack-overflow' ? 'a deep recursion' : 'code outside Scotch';
  return site.file === undefined ? site.function : `${site.function}, ${placeText(site)}`;
}

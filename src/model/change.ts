/** A few lines in which a source tree differs from its baseline. */
export interface Change {
  readonly file: string;
  readonly line: number;
  /** Empty outside any. */
  readonly function: string;
  /** The baseline, in words. */
  readonly since: string;
}

export function changeKey({ file, line }: Change): string {
  return `${file}:${line} change`;
}

/** Such as `the change at graph.c:120 (graphFree) since HEAD`. */
export function changeText({ file, line, function: name, since }: Change): string {
  return `the change at ${file}:${line}${name && ` (${name})`} since ${since}`;
}

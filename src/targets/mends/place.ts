import type { Place } from './format.ts';
import type { CodeLine, Listing } from './listing.ts';

/** Names a line so that `locate` finds it again, also in a release that has changed around it. */
export function placeOf(file: string, { code }: Listing, line: CodeLine): Place {
  const scope = code.filter((other) => other.function === line.function);
  const equalTo = ({ digest }: CodeLine) => scope.filter((other) => other.digest === digest);
  const place = { file, function: line.function, line: line.digest };
  const equals = equalTo(line);
  if (equals.length === 1) return place;
  const single = scope.filter((other) => equalTo(other).length === 1);
  const around = [single.findLast(({ at }) => at < line.at), single.find(({ at }) => at > line.at)];
  const near = around.flatMap((other): [number, string][] => (other ? [[other.at - line.at, other.digest]] : []));
  return { ...place, near, nth: equals.indexOf(line) + 1, of: equals.length };
}

/** The one line that the place names. */
export function locate(listing: Listing, place: Place): CodeLine | undefined {
  const { code } = listing;
  const { near = [], nth = 1, of = 1 } = place;
  const equals = linesLike(listing, place.function, place.line);
  for (const [distance, other] of near.toSorted(([left], [right]) => Math.abs(left) - Math.abs(right))) {
    const flanked = equals.find(({ at }) => code[at + distance]?.digest === other);
    if (flanked) return flanked;
  }
  return equals.length === of ? equals[nth - 1] : undefined;
}

export function linesLike({ code }: Listing, name: string, digest: string): CodeLine[] {
  return code.filter((line) => line.function === name && line.digest === digest);
}

/** Whether the lines of code from `at` on have those digests. */
export function hasRun({ code }: Listing, at: number, digests: readonly string[]): boolean {
  return digests.every((digest, offset) => code[at + offset]?.digest === digest);
}

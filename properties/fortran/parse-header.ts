import { withoutComments } from '../abi/parse-header.ts';

/** The named constants of a `scotchf.h`, in fixed or free form, without `SCOTCH_` and the build's suffix. */
export function fortranConstants(text: string, suffix: string): Map<string, number> {
  const statements = text
    .replace(/^[Cc*].*|!.*/gm, '')
    .split('\n')
    .filter((line) => /\bPARAMETER\b/i.test(line));
  return constantsOf(
    statements
      .join('\n')
      .toUpperCase()
      .matchAll(/\bSCOTCH_(\w+)\s*=\s*(\d+)/g),
    suffix.toUpperCase(),
  );
}

/** The same for the flags and options of a C header. */
export function cConstants(text: string, suffix: string): Map<string, number> {
  const definitions = /#\s*define\s+SCOTCH_((?:STRAT|COARSEN|OPTION|DGRAPH)\w+)\s+(0x[\da-fA-F]+|\d+)\s/g;
  return constantsOf(withoutComments(text).matchAll(definitions), suffix);
}

function constantsOf(matches: Iterable<RegExpMatchArray>, suffix: string): Map<string, number> {
  const bare = (name: string) => (suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name);
  return new Map([...matches].map(([, name, value]) => [bare(name!), Number(value)]));
}

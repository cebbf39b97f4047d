import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as fastCheck from 'fast-check';
import * as authoring from './authoring.ts';
import { isProperty, withOwnProperties } from './own-suite.ts';
import { requireSoundCalls } from './property/own/mistakes.ts';
import type { Property } from './property/property.ts';
import type { Suite } from './property/suite.ts';
import { messageOf, UserError } from './support/user-error.ts';
import { cacheFolder } from './targets/cache/location.ts';

const FIX = 'Mend the module. docs/library.md has an example.';

/** The suite with the properties that these JavaScript or TypeScript modules export. The command and each worker load them. */
export async function withPropertyFiles(suite: Suite, files: readonly string[]): Promise<Suite> {
  const own: Property[] = [];
  for (const file of files) own.push(...(await propertiesIn(file)));
  try {
    for (const property of own) requireSoundCalls(namingFaults(property));
    return { ...withOwnProperties(suite, [...new Set(own)].map(namingFaults)), propertyFiles: files };
  } catch (error) {
    throw new UserError(`${files.join(', ')}: ${faultText(error)}`, FIX);
  }
}

async function propertiesIn(file: string): Promise<Property[]> {
  const exported = await load(resolve(file)).catch((error) => {
    const isMissing = (error as NodeJS.ErrnoException).syscall !== undefined;
    throw new UserError(
      `--properties ${file} cannot be loaded: ${faultText(error)}`,
      isMissing ? 'Give the path of a module.' : FIX,
    );
  });
  const found = Object.values(Object(exported)).flat().filter(isProperty);
  if (found.length > 0) return found;
  throw new UserError(`${file} exports no property.`, 'Export what defineProperty gives, or a list of those.');
}

/** The module gets this very copy of the two packages, so it needs no node_modules of its own. */
async function load(filename: string): Promise<unknown> {
  const virtualModules = { 'scotch-check': { ...authoring }, 'fast-check': { ...fastCheck } };
  const jiti = (await import('jiti')).createJiti(filename, {
    virtualModules,
    fsCache: join(cacheFolder(), 'compiled-properties'),
    sourceMaps: false,
  });
  const source = new TextDecoder().decode(readFileSync(filename));
  return jiti.evalModule(source, { filename, async: true, forceTranspile: true });
}

/** What the user's own code throws must not read as a fault of ours. Its class would not survive the way from a worker. */
function namingFaults(property: Property): Property {
  const guarded =
    <Args extends unknown[], Result>(part: string, work: (...args: Args) => Result) =>
    (...args: Args) => {
      try {
        return work(...args);
      } catch (error) {
        throw error instanceof Error
          ? new Error(`${part} of ${property.id} threw: ${faultText(error)}`, { cause: OWN_FAULT })
          : error;
      }
    };
  return {
    ...property,
    program: guarded('`calls`', property.program),
    clauses: property.clauses.map(([name, clause]) => [
      name,
      { ...clause, check: guarded(`The clause "${name}"`, (...args) => violationOf(clause.check(...args))) },
    ]),
  };
}

const OWN_FAULT = 'a property of the user';

/** An error of a user's property as the user should see it, and any other as it is. */
export function asOwnFault(error: unknown): unknown {
  return error instanceof Error && error.cause === OWN_FAULT ? new UserError(error.message, FIX) : error;
}

/** A clause that returns `false` would pass in silence. */
function violationOf<Given>(given: Given): Given {
  if (given === undefined || given === null || typeof Object(given).observed === 'string') return given;
  throw new TypeError(
    `it gave ${typeof given === 'object' ? 'an object' : String(given)}, and must give nothing or { expected, observed }`,
  );
}

function faultText(error: unknown): string {
  return messageOf(error)
    .split('\nRequire stack')[0]!
    .replace(/\s*\n\s*/g, ' ');
}

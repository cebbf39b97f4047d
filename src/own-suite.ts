import { withBorrowed } from './property/own/borrowed.ts';
import type { Property } from './property/property.ts';
import { findProperty, type Suite } from './property/suite.ts';

/** The suite with properties of the user's own, to which its known defects apply too. */
export function withOwnProperties(suite: Suite, own: readonly Property[]): Suite {
  for (const [at, { id }] of own.entries()) {
    if (findProperty(suite, id)) throw new TypeError(`${id} is the id of a built-in property: give yours another`);
    if (own.findIndex((other) => other.id === id) < at) throw new TypeError(`two properties have the id ${id}`);
  }
  const triggers = withBorrowed(suite.triggers, suite.properties, own);
  return { ...suite, properties: [...suite.properties, ...own], triggers };
}

export function isProperty(value: unknown): value is Property {
  const { id, program, clauses } = Object(value) as Partial<Property>;
  return typeof id === 'string' && typeof program === 'function' && Array.isArray(clauses);
}

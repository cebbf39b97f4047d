import * as v from 'valibot';

/** The value as the schema reads it. `refuse` makes the error from the place and nature of the first mismatch. */
export function parsed<T>(schema: v.GenericSchema<unknown, T>, value: unknown, refuse: (issue: string) => Error): T {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw refuse(`${v.getDotPath(issues[0]) ?? 'top level'}: ${issues[0].message}`);
}

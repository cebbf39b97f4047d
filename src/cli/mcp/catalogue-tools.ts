import picomatch from 'picomatch';
import * as v from 'valibot';
import { defects } from '../../commands/defects.ts';
import { list } from '../../commands/list.ts';
import { wholeNumber } from '../../inputs/input.ts';
import { EXPOSURES } from '../../model/exposure.ts';
import { cName, cRoutineNames } from '../../model/routines/index.ts';
import { routineLines } from '../../render/text/routine-list.ts';
import { defineTool, optional, SHARED, text } from './tool.ts';

const USUAL_LIMIT = 20;

export const listProperties = defineTool({
  description:
    'The properties: the promises that are checked. With `only` or `detail`, also what each says, and its clauses.',
  readOnly: true,
  input: v.strictObject({ only: SHARED.only, properties: SHARED.properties, detail: SHARED.detail }),
  output: v.object({
    properties: v.array(
      v.object({
        id: v.string(),
        routine: v.optional(v.string()),
        summary: v.optional(v.string()),
        clauses: v.optional(v.array(v.object({ name: v.string(), basis: v.string(), promise: v.string() }))),
      }),
    ),
  }),
  modules: ({ properties }) => properties,
  work: ({ only = [], detail = only.length > 0 }, place) => ({
    properties: list(only, place).properties.map(({ id, routine, summary, clauses }) => ({
      id,
      ...(detail && {
        routine: cName(routine),
        summary,
        clauses: clauses.map(([name, { basis, promise }]) => ({ name, basis, promise })),
      }),
    })),
  }),
});

export const listRoutines = defineTool({
  description:
    "Scotch's routines, by the names that a property gives to `call`. With `only` or `detail`, also their arguments and outputs.",
  readOnly: true,
  input: v.strictObject({
    only: optional(text, 'A glob over the names, such as "graphOrder*".'),
    detail: SHARED.detail,
  }),
  output: v.object({ routines: v.array(v.object({ name: v.string(), signature: v.optional(v.array(v.string())) })) }),
  work({ only, detail = only !== undefined }) {
    const isMatch = picomatch(only ?? '*', { nocase: true });
    const names = cRoutineNames.filter((name) => isMatch(name) || isMatch(cName(name)));
    return {
      routines: names.map((name) => ({
        name,
        ...(detail && { signature: routineLines(name).map((line) => line.trim()) }),
      })),
    };
  },
});

export const queryDefects = defineTool({
  description:
    'The known defects of Scotch and its bindings, the worst first. With `targets`, those that these really have.',
  readOnly: true,
  input: v.strictObject({
    routine: optional(text, 'A glob over routines, such as "graphOrder*".'),
    exposure: optional(v.picklist(EXPOSURES), 'How ordinary the input that shows it is.'),
    release: optional(text, 'Those that this release has, such as 7.0.11.'),
    targets: optional(v.array(text), 'Replay each on these.'),
    limit: optional(wholeNumber(1, 1000), `By default, ${USUAL_LIMIT}.`),
    detail: SHARED.detail,
  }),
  output: v.object({
    total: v.number(),
    defects: v.array(
      v.looseObject({
        name: v.string(),
        summary: v.string(),
        routine: v.string(),
        symptom: v.string(),
        mend: v.boolean(),
      }),
    ),
    warnings: v.array(v.string()),
  }),
  async work({ limit = USUAL_LIMIT, detail, targets, ...filters }, place) {
    const found = await defects({ ...filters, targets: targets?.map((spec) => place.within.target(spec)) }, place);
    const listed = found.defects.slice(0, limit).map((one) => {
      const { name, summary, routine, symptom, exposure, mend, releases } = one;
      return detail ? { ...one } : { name, summary, routine, symptom, exposure, mend, fixedIn: releases.fixedIn };
    });
    return { total: found.defects.length, defects: listed, warnings: [...found.warnings] };
  },
});

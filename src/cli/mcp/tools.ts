import { callOnce } from './call-tool.ts';
import { listProperties, listRoutines, queryDefects } from './catalogue-tools.ts';
import { patchOfDefects, reproducer } from './finding-tools.ts';
import { compareBuilds, replayFinding, runProperties, search } from './search-tools.ts';
import type { AnyTool } from './tool.ts';

export const TOOLS: Readonly<Record<string, AnyTool>> = {
  list_properties: listProperties,
  list_routines: listRoutines,
  query_defects: queryDefects,
  search,
  run_properties: runProperties,
  replay: replayFinding,
  compare: compareBuilds,
  reproducer,
  patch: patchOfDefects,
  call: callOnce,
};

// Everything exported here is promised to keep working in later releases, so it is kept short.

export * from './authoring.ts';
export { assertProperty, type CheckOptions, checkProperty } from './check.ts';
export type { Report } from './model/report.ts';
export type { AdapterModule } from './subjects/binding/module-host.ts';

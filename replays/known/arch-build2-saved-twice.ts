import { architectureFiles } from '../../properties/mapping/architecture-files.ts';
import { avoid, excuse } from '../../src/property/index.ts';

// As the parent of a sub-architecture, it is loaded into memory that was not cleared first.
export default [
  excuse(architectureFiles, ['saves-alike'], ({ architecture }) => architecture.kind === 'archBuild2'),
  avoid(
    architectureFiles,
    ({ architecture }) => architecture.kind === 'archBuild2' && architecture.subsets !== undefined,
  ),
];

import { architectureFiles } from '../../properties/mapping/architecture-files.ts';
import { excuse, type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^archDeco2ArchSave$/, strays: 'reads' };

// As the parent of a sub-architecture, it is loaded into memory that was not cleared first.
export default showing(signs, [
  excuse(architectureFiles, ['saves-alike'], ({ architecture }) => architecture.kind === 'archBuild2'),
  touch(
    architectureFiles,
    ({ architecture }) => architecture.kind === 'archBuild2' && architecture.subsets !== undefined,
  ),
]);

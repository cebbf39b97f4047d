import { meshFiles } from '../../properties/mesh/files.ts';
import { excuse } from '../../src/property/index.ts';

export default [excuse(meshFiles, ['accepted'], ({ mesh }) => mesh.elements.some((nodes) => nodes.length === 0))];

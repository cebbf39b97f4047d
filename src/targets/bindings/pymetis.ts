import type { Launch } from '../../subjects/binding/protocol.ts';
import type { ObtainOptions } from '../supply.ts';
import { installPython, pythonLaunch } from './python.ts';

const PACKAGE = { name: 'pymetis', version: '2025.2.2', needs: ['numpy'] };

export async function supplyPymetis(wanted: string | undefined, options: ObtainOptions): Promise<Launch[]> {
  return [pythonLaunch(await installPython(PACKAGE, wanted, options), 'pymetis_adapter.py')];
}

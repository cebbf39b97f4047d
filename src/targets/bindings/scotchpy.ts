import type { Launch } from '../../subjects/binding/protocol.ts';
import type { ObtainOptions } from '../supply.ts';
import { installPython, pythonLaunch } from './python.ts';

const PACKAGE = { name: 'scotchpy64', version: '1.0.2', needs: ['numpy'] };

export async function supplyScotchpy(wanted: string | undefined, options: ObtainOptions): Promise<Launch[]> {
  return [pythonLaunch(await installPython(PACKAGE, wanted, options), 'scotchpy_adapter.py')];
}

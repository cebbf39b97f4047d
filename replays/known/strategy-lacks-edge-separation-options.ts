import { excuseRefusedWords } from '../shared/strategy-strings.ts';

export default excuseRefusedWords('separation e bal', 'separation e width');

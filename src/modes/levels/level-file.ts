import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { isMisdecoded } from '../misdecoded';
import { LEVEL_LIMITS } from './level';
import { type ParsedLevel, parseLevel, problemAt } from './level-text';

export function parseLevelFile(bytes: Uint8Array): ParsedLevel {
  if (bytes.length > LEVEL_LIMITS.fileBytes) return problemAt('tooLarge', 1, 1);
  const text = legacyHookDecode(bytes);
  if (!isMisdecoded(text, bytes)) return parseLevel(text);
  // Saving a picture as UTF-8 would not help.
  const isLevel = /snake\s+level/i.test(text.replaceAll('\0', ''));
  return problemAt(isLevel ? 'notUnicode' : 'notALevel', 1, 1);
}

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { isMisdecoded } from '../misdecoded';
import { LEVEL_LIMITS } from './level';
import { type ParsedLevel, parseLevel } from './level-text';

export function parseLevelFile(bytes: Uint8Array): ParsedLevel {
  if (bytes.length > LEVEL_LIMITS.fileBytes) return { problem: { cause: 'tooLarge', line: 1, column: 1 } };
  const text = legacyHookDecode(bytes);
  if (!isMisdecoded(text, bytes)) return parseLevel(text);
  // Saving a picture as UTF-8 would not help.
  const isLevel = /snake\s+level/i.test(text.replaceAll('\0', ''));
  return { problem: { cause: isLevel ? 'notUnicode' : 'notALevel', line: 1, column: 1 } };
}

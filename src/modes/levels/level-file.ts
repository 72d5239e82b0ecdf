import { decode, encodingOf } from '../text-file';
import { LEVEL_LIMITS } from './level';
import { LINE_END, type ParsedLevel, parseLevel } from './level-text';

/** The text before the first bad byte. A decoder does not say where that is, so it is found by halving. */
function soundStart(encoding: string, bytes: Uint8Array): string {
  let [sound, unsound, text] = [0, bytes.length + 1, ''];
  while (unsound - sound > 1) {
    const middle = (sound + unsound) >> 1;
    const decoded = decode(encoding, bytes.subarray(0, middle), true);
    if (decoded === undefined) unsound = middle;
    else [sound, text] = [middle, decoded];
  }
  return text;
}

export function parseLevelFile(bytes: Uint8Array): ParsedLevel {
  if (bytes.length > LEVEL_LIMITS.fileBytes) return { problem: { cause: 'tooLarge', line: 1, column: 1 } };
  const encoding = encodingOf(bytes);
  const text = decode(encoding, bytes, false);
  if (text !== undefined) return parseLevel(text);

  const start = soundStart(encoding, bytes);
  // Saving a picture as UTF-8 would not help.
  const parsed = parseLevel(start);
  if ('problem' in parsed && parsed.problem.cause === 'notALevel') return parsed;
  const lines = start.split(LINE_END);
  return {
    problem: { cause: 'notUnicode', line: lines.length, column: [...(lines.at(-1) ?? '')].length + 1 },
  };
}

import { type ParsedCode, parseCode } from './code';
import { LIMITS } from './limits';

const MARK = 'snake=';
/** Spaces and line breaks, the `>` of a quoted mail, and the unseen characters that apps add to wrap a line. */
const WRAPPING = /^[> ]+|[\s\u00ad\u200b-\u200f\u2060]+/gm;

/** A link if there is an address to make one from, and otherwise a code to paste. */
export function makeChallenge(code: string, address: string | undefined): string {
  return `${address ? `${address}#` : ''}${MARK}${code}`;
}

export function hasChallenge(fragment: string): boolean {
  return fragment.toLowerCase().includes(MARK.slice(0, -1));
}

function withoutEscapes(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

/** Finds the game in a link or a code, with whatever message, brackets or wrapping came with it. */
export function parseChallenge(text: string): ParsedCode {
  if (text.length > LIMITS.messageLength) return { problem: 'tooLarge' };
  const plain = withoutEscapes(text)
    .replace(WRAPPING, '')
    .replace(/\\(?=[_.-])/g, '');
  const mark = /snake=/i.exec(plain);
  if (!mark) return /#snake\W*$/i.test(plain) ? { problem: 'cutShort' } : parseBare(plain);
  const code = plain.slice(mark.index + MARK.length);
  const parsed = parseCode(code);
  if (!('problem' in parsed) || parsed.problem !== 'notACode') return parsed;
  return { problem: /\w/.test(code) ? 'altered' : 'cutShort' };
}

/** A code without its mark counts only if it looks like one: "3.14" is no game from a newer release. */
function parseBare(text: string): ParsedCode {
  const bare = /^\W*(\d+\.\d+\.[\w-]{20}.*)/.exec(text);
  return bare ? parseCode(bare[1] as string) : { problem: 'notACode' };
}

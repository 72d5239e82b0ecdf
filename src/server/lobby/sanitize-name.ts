const NAME_CHARACTERS = 16;

/** Controls, lone surrogates and invisible formatting, except the joiners and tags that emoji and scripts need. */
const UNPRINTABLE = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
/** The longest emoji takes 15. Anything longer is a stack of accents that would cover the names around it. */
const CHARACTER_CODE_UNITS = 16;

const segmenter = new Intl.Segmenter();

export function sanitizeName(name: string): string {
  const line = name.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  return [...segmenter.segment(line)]
    .slice(0, NAME_CHARACTERS)
    .map(({ segment }) => (segment.length > CHARACTER_CODE_UNITS ? [...segment][0] : segment))
    .join('')
    .trim();
}

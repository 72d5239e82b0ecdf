export const NAME_LENGTH = 16;
/** One character can carry any number of combining marks. Sixteen family emoji take 176. */
export const NAME_CODE_UNITS = 400;

function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
}

/** As typed, up to the limit, and never cut inside a character. */
export function limitName(typed: string): string {
  let name = '';
  for (const character of charactersOf(typed.slice(0, NAME_CODE_UNITS * 2)).slice(0, NAME_LENGTH)) {
    if (name.length + character.length > NAME_CODE_UNITS) break;
    name += character;
  }
  return name;
}

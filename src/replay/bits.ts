/** Bits as URL-safe text, six to a character, highest first. */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BITS_PER_CHARACTER = 6;
const VALUES = Int8Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)));
/** Adding characters to a string one by one is slow for a million of them. */
const CHARACTERS_AT_A_TIME = 4096;

export interface BitWriter {
  write(value: number, bits: number): void;
  /** Any number from 0 in few bits if it is small: an exponential Golomb code. */
  writeCount(value: number): void;
  /** All that has been written, filled up with zeros to a whole character. */
  text(): string;
}

/** Throws a `RangeError` when the text runs out or a count is absurd. */
export interface BitReader {
  read(bits: number): number;
  readCount(): number;
  skipToNextCharacter(): void;
}

export function createBitWriter(): BitWriter {
  let text = '';
  let codes: number[] = [];
  let pending = 0;
  let pendingBits = 0;

  function wholeCharacters(): string {
    text += String.fromCharCode(...codes);
    codes = [];
    return text;
  }

  function write(value: number, bits: number): void {
    for (let bit = bits - 1; bit >= 0; bit--) {
      pending = (pending << 1) | ((value >>> bit) & 1);
      if (++pendingBits < BITS_PER_CHARACTER) continue;
      if (codes.push(ALPHABET.charCodeAt(pending)) === CHARACTERS_AT_A_TIME) wholeCharacters();
      pending = pendingBits = 0;
    }
  }

  return {
    write,
    writeCount(value) {
      const bits = 32 - Math.clz32(value + 1);
      write(0, bits - 1);
      write(value + 1, bits);
    },
    text: () =>
      wholeCharacters() + (pendingBits > 0 ? ALPHABET[pending << (BITS_PER_CHARACTER - pendingBits)] : ''),
  };
}

export function createBitReader(text: string): BitReader {
  let position = 0;
  let pending = 0;
  let pendingBits = 0;

  function read(bits: number): number {
    let value = 0;
    for (let bit = 0; bit < bits; bit++) {
      if (pendingBits === 0) {
        if (position >= text.length) throw new RangeError('out of bits');
        pending = VALUES[text.charCodeAt(position++)] as number;
        pendingBits = BITS_PER_CHARACTER;
      }
      value = value * 2 + ((pending >>> --pendingBits) & 1);
    }
    return value;
  }

  return {
    read,
    skipToNextCharacter() {
      pendingBits = 0;
    },
    readCount() {
      let bits = 0;
      while (read(1) === 0) if (++bits > 30) throw new RangeError('count too large');
      return 2 ** bits + read(bits) - 1;
    },
  };
}

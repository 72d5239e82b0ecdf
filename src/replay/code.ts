import * as v from 'valibot';
import { ENGINE_VERSION, rulesText } from '../engine/rules';
import { type BitReader, type BitWriter, createBitReader, createBitWriter } from './bits';
import { CHECKSUM_LENGTH, checksum } from './checksum';
import { LIMITS } from './limits';
import type { Replay } from './replay';
import { RULES } from './rules-schema';
import { createTurnWriter, readTurns } from './turn-list';

/** A replay as one line of URL-safe text. docs/formats.md describes it. */
const CODE_VERSION = 1;

export type CodeProblem = 'notACode' | 'cutShort' | 'altered' | 'newer' | 'tooLarge';
export type ParsedCode = { replay: Replay } | { problem: CodeProblem };

const ASCII_BITS = 7;
const MODE = /^[a-z][a-z0-9-]{0,31}$/;

function escapeOf(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function writeText(bits: BitWriter, text: string): void {
  bits.writeCount(text.length);
  for (let index = 0; index < text.length; index++) bits.write(text.charCodeAt(index), ASCII_BITS);
}

function readText(bits: BitReader): string {
  const length = bits.readCount();
  if (length > LIMITS.setupLength) throw new RangeError('text too long');
  return Array.from({ length }, () => String.fromCharCode(bits.read(ASCII_BITS))).join('');
}

/**
 * Returns a function that gives the code of a replay as it stands. It writes only the turns that are new
 * since the last call, so that saving a long game costs as little as saving a short one.
 */
export function createEncoder(replay: Replay): () => string {
  const writeTurns = createTurnWriter(replay.turns);
  const setup = createBitWriter();
  setup.writeCount(replay.engine);
  setup.write(replay.seed, 32);
  writeText(setup, replay.mode);
  writeText(setup, rulesText(replay.rules).replace(/[^ -~]/g, escapeOf));
  return () => {
    const counts = createBitWriter();
    counts.writeCount(replay.steps);
    counts.writeCount(replay.turns.length);
    return sign(setup.text() + counts.text() + writeTurns());
  };
}

/** The same replay always gives the same code. */
export function makeCode(replay: Replay): string {
  return createEncoder(replay)();
}

function problemWithRules(issues: v.GenericIssue[]): CodeProblem {
  if (issues.some(({ type }) => type === 'max_value' || type === 'max_length')) return 'tooLarge';
  // The checksum held, so a field or a choice that is unknown here was written by a later release.
  const isUnknown = ({ type, expected }: v.GenericIssue): boolean =>
    expected === 'never' || type === 'picklist';
  return issues.some(isUnknown) ? 'newer' : 'altered';
}

function parseBody(bits: BitReader): ParsedCode {
  const engine = bits.readCount();
  if (engine > ENGINE_VERSION) return { problem: 'newer' };
  const seed = bits.read(32);
  const mode = readText(bits);
  if (engine < 1 || !MODE.test(mode)) return { problem: 'altered' };
  const rules = v.safeParse(RULES, JSON.parse(readText(bits)), { abortPipeEarly: true });
  if (!rules.success) return { problem: problemWithRules(rules.issues) };
  bits.skipToNextCharacter();
  const steps = bits.readCount();
  if (steps > LIMITS.steps) return { problem: 'tooLarge' };
  const count = bits.readCount();
  bits.skipToNextCharacter();
  return { replay: { engine, mode, rules: rules.output, seed, steps, turns: readTurns(bits, count, steps) } };
}

function sign(body: string): string {
  const signed = `${CODE_VERSION}.${body.length}.${body}`;
  return signed + checksum(signed);
}

/** Reads the code at the start of `text`. A code states its own length, so whatever follows it is ignored. */
export function parseCode(text: string): ParsedCode {
  const parts = /^(\d+)(\.?)(\d*)(\.?)([\w-]*)/.exec(text);
  if (!parts) return { problem: 'notACode' };
  const [, version, , length, secondDot, rest = ''] = parts;
  const statedLength = Number(length) + CHECKSUM_LENGTH;
  const body = rest.slice(0, Number(length));
  const isWhole = text.startsWith(sign(body));

  // A body that is whole under another version or length has had only those changed.
  if (!isWhole && rest.length > CHECKSUM_LENGTH && sign(rest.slice(0, -CHECKSUM_LENGTH)).endsWith(rest))
    return { problem: 'altered' };
  if (Number(version) > CODE_VERSION) return { problem: 'newer' };
  if (statedLength > LIMITS.codeLength) return { problem: 'tooLarge' };
  if (!isWhole) {
    const goesOn =
      /\w/.test(text.slice(parts[0].length, parts[0].length + statedLength)) || (!secondDot && rest !== '');
    return { problem: rest.length < statedLength && !goesOn ? 'cutShort' : 'altered' };
  }
  try {
    return parseBody(createBitReader(body));
  } catch {
    return { problem: 'altered' };
  }
}

/** For a code that was stored, where the reason why it is unreadable is of no use. */
export function replayIn(code: string | null | undefined): Replay | undefined {
  const parsed = code ? parseCode(code) : undefined;
  return parsed && 'replay' in parsed ? parsed.replay : undefined;
}

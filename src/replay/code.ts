import * as v from 'valibot';
import { ENGINE_VERSION, rulesText } from '../engine/rules';
import { type BitReader, type BitWriter, createBitReader, createBitWriter } from './bits';
import { CHECKSUM_LENGTH, checksum } from './checksum';
import { LIMITS } from './limits';
import type { Replay } from './replay';
import { RULES } from './rules-schema';

/** A replay as one line of URL-safe text. docs/formats.md describes it. */
export const CODE_VERSION = 1;

export type CodeProblem = 'notACode' | 'cutShort' | 'altered' | 'newer' | 'tooLarge';
export type ParsedCode = { replay: Replay } | { problem: CodeProblem };

const ASCII_BITS = 7;
const MODE = /^[a-z][a-z0-9-]{0,31}$/;

function writeText(bits: BitWriter, text: string): void {
  bits.writeCount(text.length);
  for (let index = 0; index < text.length; index++) bits.write(text.charCodeAt(index), ASCII_BITS);
}

function readText(bits: BitReader): string {
  const length = bits.readCount();
  if (length > LIMITS.setupLength) throw new RangeError('text too long');
  return Array.from({ length }, () => String.fromCharCode(bits.read(ASCII_BITS))).join('');
}

/** Gaps between turns are short and about evenly spread, which a Rice code with a fitting shift suits best. */
function bestShift(gaps: number[]): number {
  const costs = [0, 1, 2, 3, 4, 5, 6, 7].map((shift) =>
    gaps.reduce((sum, gap) => sum + (gap >>> shift) + shift, 0),
  );
  return costs.indexOf(Math.min(...costs));
}

function writeTurns(bits: BitWriter, turns: number[]): void {
  const gaps = turns.map((turn, index) => Math.abs(turn) - Math.abs(turns[index - 1] ?? 0) - 1);
  const shift = bestShift(gaps);
  bits.writeCount(turns.length);
  bits.write(shift, 3);
  gaps.forEach((gap, index) => {
    for (let high = gap >>> shift; high > 0; high--) bits.write(1, 1);
    bits.write(0, 1);
    bits.write(gap, shift);
    bits.write((turns[index] as number) > 0 ? 1 : 0, 1);
  });
}

function readTurns(bits: BitReader, steps: number): number[] {
  const count = bits.readCount();
  const shift = bits.read(3);
  const turns: number[] = [];
  for (let step = 0; turns.length < count; ) {
    while (bits.read(1) === 1) step += 1 << shift;
    step += bits.read(shift) + 1;
    if (step > steps) throw new RangeError('turn after the last step');
    turns.push(bits.read(1) === 1 ? step : -step);
  }
  return turns;
}

export function makeCode(replay: Replay): string {
  const bits = createBitWriter();
  bits.writeCount(replay.engine);
  bits.write(replay.seed, 32);
  bits.writeCount(replay.steps);
  writeText(bits, replay.mode);
  writeText(bits, rulesText(replay.rules));
  writeTurns(bits, replay.turns);
  const body = bits.finish();
  const signed = `${CODE_VERSION}.${body.length}.${body}`;
  return signed + checksum(signed);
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
  const steps = bits.readCount();
  if (steps > LIMITS.steps) return { problem: 'tooLarge' };
  const mode = readText(bits);
  if (engine < 1 || !MODE.test(mode)) return { problem: 'altered' };
  const rules = v.safeParse(RULES, JSON.parse(readText(bits)), { abortPipeEarly: true });
  if (!rules.success) return { problem: problemWithRules(rules.issues) };
  return { replay: { engine, mode, rules: rules.output, seed, steps, turns: readTurns(bits, steps) } };
}

/** Reads the code at the start of `text`. A code states its own length, so whatever follows it is ignored. */
export function parseCode(text: string): ParsedCode {
  const version = /^\d{1,4}(?=\.|$)/.exec(text);
  if (!version) return { problem: 'notACode' };
  if (Number(version[0]) > CODE_VERSION) return { problem: 'newer' };
  const header = /^\d+\.(\d+)\./.exec(text);
  if (!header) return { problem: /^\d+\.?\d*($|[^\w-])/.test(text) ? 'cutShort' : 'altered' };

  const end = header[0].length + Number(header[1]);
  if (end + CHECKSUM_LENGTH > LIMITS.codeLength) return { problem: 'tooLarge' };
  const rest = text.slice(header[0].length, end + CHECKSUM_LENGTH);
  const isSigned = checksum(text.slice(0, end)) === text.slice(end, end + CHECKSUM_LENGTH);
  if (!isSigned)
    return {
      problem: text.length < end + CHECKSUM_LENGTH || /^[\w-]*[^\w-]+$/.test(rest) ? 'cutShort' : 'altered',
    };
  try {
    return parseBody(createBitReader(text.slice(header[0].length, end)));
  } catch {
    return { problem: 'altered' };
  }
}

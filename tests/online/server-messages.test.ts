import { expect, test } from 'vitest';
import { contestRules } from '../../src/modes/contest';
import { createMessageValidator } from '../../src/online/server-messages';

const rules = contestRules([false, true]);
const ROUND = {
  number: 1,
  rules,
  food: [1, 2],
  steps: [[1, [[0, 'up', 1]], []]],
  nextInMs: 50,
  seat: 0,
  seq: 1,
};
const MEMBER = { name: 'Ann', isBot: false, isReady: false, isAway: false, wins: 0, livery: 0 };
const ROOM = {
  code: 'BCDFG',
  isQuick: false,
  phase: 'lobby',
  members: [MEMBER],
  watchers: 0,
  you: 0,
  host: 0,
  champion: null,
  startsInMs: null,
};

function inRound() {
  const check = createMessageValidator();
  check('round', ROUND);
  return check;
}

test.each([
  ['room', ROOM],
  ['round', { ...ROUND, rules: contestRules(Array(8).fill(false)), seat: 7 }],
  ['step', [2, [[1, 'left', 0]], [351]]],
  ['end', { winner: 1, digest: 'abc' }],
  ['farewell', 'closing'],
])('a valid %s message is accepted', (type, body) => {
  expect(inRound()(type, body)).toEqual({ type, payload: body });
});

test.each([
  ['no room at all', 'room', null],
  ['nine members', 'room', { ...ROOM, members: Array(9).fill(MEMBER) }],
  ['two of one livery', 'room', { ...ROOM, members: [MEMBER, MEMBER] }],
  ['a place that nobody has', 'room', { ...ROOM, you: 1 }],
  ['an endless name', 'room', { ...ROOM, members: [{ ...MEMBER, name: 'x'.repeat(401) }] }],
  ['a code that is none', 'room', { ...ROOM, code: '../..' }],
  ['a vast board', 'round', { ...ROUND, rules: { ...rules, width: 1e6 } }],
  ['steps that take no time', 'round', { ...ROUND, rules: { ...rules, stepMs: 0 } }],
  ['a snake off the board', 'round', { ...ROUND, rules: { ...rules, width: 8 } }],
  ['rules of another mode', 'round', { ...ROUND, rules: { ...rules, twists: ['fog'] } }],
  ['a seat with no snake', 'round', { ...ROUND, seat: 2 }],
  ['a step out of order', 'step', [3, [], []]],
  ['food off the board', 'step', [2, [], [352]]],
  ['a turn of no snake', 'step', [2, [[2, 'up', 0]], []]],
  ['a winner with no snake', 'end', { winner: 2, digest: '' }],
])('%s is rejected', (_what, type, body) => {
  expect(inRound()(type, body)).toBe('bad');
});

test('an unknown type, and a step before its round, are ignored', () => {
  const check = createMessageValidator();
  for (const type of ['chat', 'constructor', 7, 'step']) expect(check(type, [1, [], []])).toBe('ignored');
});

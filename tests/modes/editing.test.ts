import { expect, test } from 'vitest';
import { createGame } from '../../src/engine/game';
import { changed, edited, newLevel, painted, redone, resized, undone } from '../../src/modes/levels/editing';
import { flawsOf } from '../../src/modes/levels/flaws';
import { levelRules } from '../../src/modes/levels/level';
import { makeCode, replayIn } from '../../src/replay/code';
import { startReplay } from '../../src/replay/replay';

const level = { ...newLevel(), width: 5, height: 2, map: '>.1.1....*', proof: 'R1' };

test('painting another start or a third end of a portal moves an earlier one', () => {
  expect(painted(level, 5, 'v').map).toBe('..1.1v...*');
  expect(painted(level, 8, '1').map).toMatch(/^>\.(\.\.1|1\.\.)\.\.\.1\*$/);
  expect(painted(level, 6, '1').map).toBe('>...1.1..*');
});

test('resizing keeps the top left corner', () => {
  expect(resized(level, 3, 3).map).toBe('>.1......');
  expect(resized(level, 6, 2).map).toBe('>.1.1.....*.');
});

test("any change but the title's voids the proof", () => {
  const proofs = [
    changed(level, { title: 'x' }),
    changed(level, { stepMs: 90 }),
    painted(level, 1, '#'),
    painted(level, 1, '.'),
  ];
  expect(proofs.map(({ proof }) => proof)).toEqual(['R1', '', '', 'R1']);
});

test('a stroke is undone and redone as one, and a new change ends the redoing', () => {
  const first = edited({ past: [], present: level, future: [] }, painted(level, 5, '#'), false);
  const stroke = edited(first, painted(first.present, 6, '#'), true);
  expect(undone(stroke).present).toBe(level);
  expect(redone(undone(stroke))).toEqual(stroke);
  expect(edited(undone(stroke), painted(level, 7, '#'), false).future).toEqual([]);
});

test('a level with too many saws is pointed out, and refused in a link', () => {
  const crowded = { ...newLevel(), map: '-'.repeat(65) + newLevel().map.slice(65) };
  expect(flawsOf(crowded)).toEqual([{ kind: 'tooManySaws', cells: [64] }]);
  expect(replayIn(makeCode(startReplay('custom', createGame(levelRules(crowded), 1))))).toBeUndefined();
});

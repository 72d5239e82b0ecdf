import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digestOf } from '../../src/online/digest';
import { createConfirmedGame } from '../../src/online/netcode/confirmed-game';
import { PROTOCOL_VERSION } from '../../src/online/protocol';
import { createServerRound } from '../../src/server/lobby/server-round';

// Clients and servers of different releases meet. If these fail, the protocol needs a new version.
const { protocol, round, end } = JSON.parse(readFileSync('tests/fixtures/online-round-v1.json', 'utf8'));

test('a client plays a recorded round of this version to the same digest', () => {
  const game = createConfirmedGame(round);
  expect([protocol, digestOf(game, game.snakes)]).toEqual([PROTOCOL_VERSION, end.digest]);
});

test('a server that is given its turns sends the same steps', () => {
  let seeds = 0;
  const again = createServerRound([false, false, false, false], () => ++seeds);
  for (const [tick, turns] of round.steps) {
    for (const [seat, direction, seq] of turns) again.queueTurn(seat, { seq, tick, direction });
    again.step([]);
  }
  expect(round).toMatchObject(again.snapshotFor(null));
  expect(again.end()).toEqual(end);
});

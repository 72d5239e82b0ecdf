import { expect, test } from 'vitest';
import { rotate } from '../../src/engine/direction';
import { createConfirmedGame } from '../../src/online/netcode/confirmed-game';
import { lobbyWith } from './support/lobby';

/** `a` heads right with 17 free cells, and has sent a heartbeat unless told not to. `b` circles far away. */
function duel(hasHeartbeat = true) {
  const room = lobbyWith(['a', 'b']);
  const { lobby, all, last, next } = room;
  if (hasHeartbeat) lobby.seen('a', 0);
  room.allReady();
  const tick = () => all('step').length;
  let heading = 'left';
  return {
    ...room,
    tick,
    me: () => last('room').members[0],
    snake: () => createConfirmedGame({ ...all('round')[0], steps: all('step') }).snakes[0],
    ownTurns: () =>
      all('step').flatMap(([at, turns]) =>
        turns.flatMap(([seat, ...turn]) => (seat === 0 ? [[at, ...turn]] : [])),
      ),
    /** `a` acknowledges each step `lag` steps later, or never. */
    run(steps: number, lag?: number) {
      for (let left = steps; left > 0; left--) {
        if (tick() % 2 === 1) {
          heading = rotate(heading, 1);
          lobby.turn('b', { seq: tick(), tick: 0, direction: heading });
        }
        next();
        if (lag !== undefined) lobby.seen('a', Math.max(0, tick() - lag));
      }
    },
  };
}

test('a stand-in takes over after half a second of silence, six cells before the wall, and eats nothing', () => {
  const { run, me, snake, all } = duel();
  run(11, 0);
  const { length } = snake().body;
  run(4);
  expect(me().standIn).toBeUndefined();
  run(1);
  expect(me()).toMatchObject({ isAway: true, standIn: 'steering' });
  run(150);
  expect([all('end'), snake().crash, snake().body.length]).toEqual([[], null, length]);
});

test('it takes over when heartbeats arrive but the steps do not', () => {
  const { lobby, run, me } = duel();
  run(3, 0);
  for (let steps = 0; steps < 5; steps++) {
    lobby.seen('a', 3);
    run(1);
  }
  expect(me().standIn).toBe('steering');
});

test('it says that it hands back, and steers until the next turn', () => {
  const { lobby, run, me, snake, tick, ownTurns } = duel();
  run(8);
  run(40, 0);
  expect([me(), snake().crash]).toMatchObject([{ isAway: false, standIn: 'handingBack' }, null]);
  const direction = rotate(snake().heading, 1);
  lobby.turn('a', { seq: 1, tick: tick() + 1, direction });
  run(1, 0);
  expect([me().standIn, ownTurns().at(-1)]).toEqual([undefined, [49, direction, 1]]);
});

test('turns for steps that it played are dropped, and the client is told which', () => {
  const { lobby, run, me, ownTurns } = duel();
  run(8);
  lobby.turn('a', { seq: 1, tick: 3, direction: 'up' });
  lobby.turn('a', { seq: 2, tick: 8, direction: 'left' });
  lobby.seen('a', 8);
  run(1, 0);
  expect([me().standIn, ownTurns().at(-1)]).toEqual([
    'handingBack',
    [9, expect.not.stringMatching(/left/), 2],
  ]);
  expect(ownTurns().filter(([, , seq]) => seq === 1)).toEqual([]);
});

test('a turn made blind, while the steps do not arrive, does not end it', () => {
  const { lobby, run, me } = duel();
  run(6);
  lobby.turn('a', { seq: 1, tick: 8, direction: 'up' });
  run(3);
  expect(me().standIn).toBe('steering');
});

test('a slow line is not a silent one', () => {
  const { run, all } = duel();
  run(4, 2);
  for (const lag of [2, 3, 3, 4, 4, 5, 5, 5, 5, 5]) run(1, lag);
  expect(all('room').filter(({ members }) => members[0].standIn)).toEqual([]);
});

test('a client that sends no heartbeats is left to steer, also one that follows another on its seat', () => {
  const [released, follower] = [duel(false), duel()];
  follower.lobby.reconnect('a');
  for (const { run, all, snake } of [released, follower]) {
    run(18);
    expect([snake().crash, all('room').filter(({ members }) => members[0].standIn)]).toEqual([
      expect.anything(),
      [],
    ]);
  }
});

test('one who comes back on a new connection is handed the snake in the same way', () => {
  const { lobby, run, me, snake } = duel();
  lobby.drop('a');
  run(30);
  lobby.reconnect('a');
  run(30);
  expect([me(), snake().crash]).toMatchObject([{ isAway: false, standIn: 'handingBack' }, null]);
});

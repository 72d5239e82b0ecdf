import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/engine/direction';
import { sanitizeName } from '../../src/server/lobby/sanitize-name';
import { lobbyWith } from './support/lobby';

const EIGHT = [...'abcdefgh'];

function duel() {
  const room = lobbyWith(['a', 'b']);
  room.allReady();
  return room;
}

describe('the lobby', () => {
  test('starts a match when all are ready, and there are two snakes', () => {
    const { lobby, last, join } = lobbyWith(['a']);
    lobby.ready('a', true);
    join('b');
    expect(last('room')).toMatchObject({ phase: 'lobby', startsInMs: null, host: 0, you: 0 });
    lobby.ready('b', true);
    expect(last('room').phase).toBe('match');
    expect(last('round', 'b')).toMatchObject({ number: 1, seat: 1, nextInMs: 3000, steps: [] });
  });

  test('lets a player change their own name, but not in a match', () => {
    const { lobby, names, allReady } = lobbyWith(['a', 'b']);
    lobby.rename('b', ' Bea\u202e ');
    allReady();
    lobby.rename('a', 'late');
    expect(names()).toEqual(['a', 'Bea']);
  });

  test('holds the seat of a host who waits alone for longer than any other', () => {
    const { lobby, join } = lobbyWith(['a']);
    expect([lobby.holdMs(true), lobby.holdMs(false)]).toEqual([180_000, 20_000]);
    join('b');
    expect(lobby.holdMs(true)).toBe(20_000);
  });

  test('takes bots from the host alone, and they give way to people', () => {
    const { lobby, names, join, last } = lobbyWith(['a', 'b']);
    lobby.bots('b', 2);
    expect(names()).toEqual(['a', 'b']);
    lobby.bots('a', 99);
    join('c');
    expect(names()).toEqual(['a', 'b', 'bot', 'bot', 'bot', 'bot', 'bot', 'c']);
    lobby.leave('a');
    lobby.bots('b', 0);
    expect(last('room', 'b')).toMatchObject({ host: 0, members: [{ livery: 1 }, { livery: 7 }] });
  });

  test('seats eight, and lets sixteen watch', () => {
    const { lobby, join, last } = lobbyWith(EIGHT);
    expect(join('ninth')).toBe('roomFull');
    for (let watcher = 0; watcher < 16; watcher++) expect(join(`w${watcher}`, true)).toBeUndefined();
    expect(join('more', true)).toBe('roomFull');
    lobby.seated('w0', true);
    expect(last('room', 'w0')).toMatchObject({ you: null, watchers: 16 });
    lobby.seated('h', false);
    lobby.seated('w0', true);
    expect([last('room', 'w0').you, last('room', 'h').you]).toEqual([7, null]);
  });
});

describe('a quick match', () => {
  test('starts after ten seconds with bots up to four', () => {
    const { next, names, now, last } = lobbyWith(['a', 'b'], true);
    expect(last('room').startsInMs).toBe(10_000);
    next();
    expect([now(), names(), last('room').phase]).toEqual([10_000, ['a', 'b', 'bot', 'bot'], 'match']);
  });

  test('starts at once when it is full', () => {
    expect(lobbyWith(EIGHT, true).last('room').phase).toBe('match');
  });
});

describe('a match', () => {
  test('goes to the first with three rounds, and a rematch starts from nothing', () => {
    const { finishMatch, all, last, allReady } = duel();
    finishMatch();
    expect(all('end').map(({ winner }) => winner)).toEqual([1, 1, 1]);
    expect(last('room')).toMatchObject({ champion: 1, members: [{ isReady: false }, { wins: 3 }] });
    allReady();
    expect(last('room')).toMatchObject({ champion: null, phase: 'match', members: [{}, { wins: 0 }] });
    expect(last('round').number).toBe(1);
  });

  test.each([
    ['quick', 10_000, ['a', 'b', 'bot', 'bot']],
    ['private', 30_000, ['a', 'b']],
  ])('in a %s room has a rematch that an idler only delays', (kind, waitMs, seated) => {
    const { lobby, next, allReady, finishMatch, last, names } = lobbyWith(
      ['a', 'b', 'idler'],
      kind === 'quick',
    );
    if (kind === 'quick') next();
    else allReady();
    lobby.drop('b');
    finishMatch();
    lobby.reconnect('b');
    expect(lobby.dueAt).toBeUndefined();
    for (const id of ['a', 'b']) lobby.ready(id, true);
    expect(last('room').startsInMs).toBe(waitMs);
    next();
    expect([names(), last('round', 'idler').seat]).toEqual([seated, null]);
  });

  test('is watched by one who comes late, who has a seat in the next', () => {
    const { lobby, next, join, last, finishMatch, names } = duel();
    next();
    join('c');
    expect(last('round', 'c')).toMatchObject({ seat: null, steps: [[1, [], []]], nextInMs: 125 });
    lobby.turn('c', { seq: 1, tick: 0, direction: 'down' });
    next();
    expect(last('step')[1]).toEqual([]);
    finishMatch();
    expect(names()).toEqual(['a', 'b', 'c']);
  });

  test('has a bot steer for one who has left, until it ends', () => {
    const { lobby, finishMatch, all, names, last } = duel();
    lobby.leave('b');
    expect(last('room').members[1]).toMatchObject({ name: 'b', isAway: true });
    finishMatch();
    expect(all('step').some(([, turns]) => turns.some(([seat, , seq]) => seat === 1 && seq === 0))).toBe(
      true,
    );
    expect([all('end').length, names(), last('room').champion]).toEqual([3, ['a'], null]);
  });

  test('ends with its round if only watchers are left', () => {
    const { lobby, join, next, last, all } = duel();
    join('c', true);
    lobby.leave('a');
    lobby.leave('b');
    while (lobby.dueAt !== undefined) next();
    expect([all('end', 'c').length, last('room', 'c').phase]).toEqual([1, 'lobby']);
  });
});

describe('a key', () => {
  const withKey = (lobby, id: string) => lobby.join(id, { protocol: 1, name: 'Ann', key: 'secret' });

  test('gives a host who is away the same seat, and they are still the host', () => {
    const { lobby, join, last } = lobbyWith([]);
    withKey(lobby, 'first');
    join('b');
    lobby.drop('first');
    withKey(lobby, 'second');
    lobby.leave('first');
    expect(last('room', 'second')).toMatchObject({ you: 0, host: 0, members: [{ isAway: false }, {}] });
  });

  test('gives a snake back after its seat has lapsed, though a latecomer was waiting for it', () => {
    const { lobby, join, last, next, allReady, finishMatch, names } = lobbyWith(EIGHT.slice(1));
    withKey(lobby, 'first');
    allReady();
    lobby.ready('first', true);
    next();
    lobby.leave('first');
    join('late');
    withKey(lobby, 'second');
    expect(last('round', 'second').seat).toBe(7);
    finishMatch();
    expect([names(), last('room', 'late').you]).toEqual([[...EIGHT.slice(1), 'Ann'], null]);
  });
});

describe('a step', () => {
  test('takes every turn once and in order, as soon as its tick has come', () => {
    const turn = fc.record({ after: fc.nat(2), tick: fc.nat(12), direction: fc.constantFrom(...DIRECTIONS) });
    fc.assert(
      fc.property(fc.array(turn, { maxLength: 8 }), (turns) => {
        // With bots steering the seven others, the round outlasts the turns.
        const { lobby, next, all, allReady } = lobbyWith(EIGHT);
        allReady();
        for (const id of EIGHT.slice(1)) lobby.leave(id);
        let taken = 0;
        const expected = turns.map(({ after, tick, direction }, index) => {
          for (let steps = 0; steps < after; steps++) next();
          for (const _twice of [1, 2]) lobby.turn('a', { seq: index + 1, tick, direction });
          taken = Math.max(taken + 1, tick, all('step').length + 1);
          return [taken, direction, index + 1];
        });
        while (all('step').length <= taken) next();
        const seen = all('step').flatMap(([tick, turns]) =>
          turns.filter(([seat]) => seat === 0).map(([, direction, seq]) => [tick, direction, seq]),
        );
        expect(seen).toEqual(expected);
      }),
    );
  });

  test('is not held up by a turn from the round before, and a seat cannot hoard turns', () => {
    const { lobby, next, last } = duel();
    lobby.turn('a', { seq: 50, tick: 200, direction: 'up' });
    lobby.turn('a', { seq: 1, tick: 1, direction: 'down' });
    next();
    expect(last('step')[1]).toEqual([[0, 'down', 1]]);
    const kept = Array.from({ length: 99 }, (_, seq) =>
      lobby.turn('a', { seq: seq + 2, tick: 9, direction: 'up' }),
    );
    expect(kept.indexOf(false)).toBe(64);
  });

  test('keeps to its deadlines, and does not rush after a stall', () => {
    const { lobby, next } = duel();
    next(40);
    expect(lobby.dueAt).toBe(3125);
    next(1000);
    expect(lobby.dueAt).toBe(4250);
  });

  test('draws a seed of its own', () => {
    const { next, seeds } = duel();
    next();
    next();
    expect(seeds()).toBe(3);
  });
});

test.each([
  ['  Ann \n Lee ', 'Ann Lee'],
  ['<b>&amp;', '<b>&amp;'],
  ['a\u202eb\u2066c\u0000d\u200be\ud800', 'abcde'],
  ['👨‍👩‍👧‍👦'.repeat(17), '👨‍👩‍👧‍👦'.repeat(16)],
  ['蛇'.repeat(20), '蛇'.repeat(16)],
  [`e\u0301z${'\u0301'.repeat(99)}`, 'e\u0301z'],
])('the name %j is shown as %j', (name, shown) => {
  expect(sanitizeName(name)).toBe(shown);
});

test('a match in which nobody steers ends after five draws', () => {
  const { all, last, next } = duel();
  for (let left = 500; left > 0 && last('room').phase === 'match'; left--) next();
  expect([all('end').length, last('room')]).toMatchObject([5, { phase: 'lobby', champion: null }]);
});

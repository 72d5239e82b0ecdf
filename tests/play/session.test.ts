import { describe, expect, test } from 'vitest';
import { DEFAULT_CLASSIC } from '../../src/modes/classic';
import { MODES } from '../../src/modes/modes';
import { earnsScore, isUnderWay } from '../../src/play/round';
import { makeCode, replayIn } from '../../src/replay/code';
import { LIMITS } from '../../src/replay/limits';
import { startTestSession } from '../support/session';

describe('screens', () => {
  test.each([
    ['', 'ready'],
    ['left', 'running'],
    ['action', 'running'],
    ['confirm', 'running'],
    ['togglePause', 'ready'],
    ['action confirm', 'running'],
    ['action action', 'paused'],
    ['action togglePause togglePause', 'running'],
    ['action interrupt interrupt up', 'paused'],
    ['action restart', 'running'],
    ['action action restart', 'ready'],
    ['menu up action', 'menu'],
  ])('"%s" leads to %s', (intents, screen) => {
    const { session, send } = startTestSession();
    send(intents);
    expect(session.screen()).toBe(screen);
  });

  test('the menu pauses a game, and closes onto the pause', () => {
    const { session, send } = startTestSession();
    send('up menu');
    session.closeMenu();
    expect(session.screen()).toBe('paused');
  });

  test('a game ends once, stays through turns, and one input sets up the next', () => {
    const { session, send, run, ended } = startTestSession();
    const first = session.round();
    send('up');
    run(5000);
    send('left down togglePause restart');
    expect([session.screen(), ended]).toEqual(['over', [first]]);
    send('confirm');
    expect([session.screen(), session.round().game.tick, ended.length]).toEqual(['ready', 0, 1]);
  });

  test('restarting from a pause ends the game, so that its score counts', () => {
    const { session, send, run, ended } = startTestSession();
    const first = session.round();
    send('up');
    run(300);
    send('action restart');
    expect(ended).toEqual([first]);
  });
});

describe('time', () => {
  test('the snake waits for the first input, and then moves on the next frame', () => {
    const { session, send, run, frame } = startTestSession();
    run(2000);
    expect(session.round().game.tick).toBe(0);
    send('up');
    frame();
    expect(session.round().game.tick).toBe(1);
  });

  test.each([30, 60, 120, 144].flatMap((hz) => [50, 60, 75, 135, 200].map((stepMs) => [hz, stepMs])))(
    'at %i Hz, a minute has the steps of %i ms',
    (hz, stepMs) => {
      const { session, send, run } = startTestSession({ edges: 'wrap', stepMs, width: 128, height: 128 });
      send('action');
      run(60_000, hz);
      expect(Math.abs(session.round().game.tick - 60_000 / stepMs)).toBeLessThanOrEqual(1);
    },
  );

  test.each([50, 135])('after a stall of a second there is no burst of %i ms steps', (stepMs) => {
    const { session, send, run, frame } = startTestSession({ edges: 'wrap', stepMs });
    send('action');
    run(500);
    const { tick } = session.round().game;
    frame(1000);
    frame(8);
    expect(session.round().game.tick - tick).toBeLessThanOrEqual(1);
  });

  test('a pause keeps the waiting turns and the place between cells, and ends in a count-in', () => {
    const { session, send, run } = startTestSession();
    send('right');
    run(70);
    send('up left interrupt');
    const progress = session.progress();
    run(5000);
    send('action');
    run(700);
    expect([session.round().game.tick, session.progress(), session.round().queue]).toEqual([
      1,
      progress,
      ['up', 'left'],
    ]);
    run(200);
    expect(session.round().game.snakes[0].heading).toBe('up');
  });
});

test.each([
  ['a score', 'classic', true, 1, 'lost', true],
  ['no score', 'classic', true, 0, 'lost', false],
  ['known food', 'classic', false, 1, 'lost', false],
  ['no death', 'zen', true, 5, 'playing', false],
  ['levels given up', 'stages', true, 2, 'playing', false],
  ['levels won', 'stages', true, 3, 'won', true],
])('ranking a game with %s', (_, mode, ranked, score, status, expected) => {
  const round = startTestSession(MODES[mode].rules(DEFAULT_CLASSIC)).session.round();
  round.game.snakes[0].score = score;
  round.game.status = status;
  expect(earnsScore({ ...round, kind: ranked ? 'own' : 'seeded' })).toBe(expected);
});

describe('crash grace', () => {
  /** Runs right until the head is against the wall and the step that would kill has just come due. */
  function atTheWall(stepMs: number, starts = [{ x: 16, y: 8, heading: 'right', length: 4 }]) {
    const seat = startTestSession({ stepMs, starts });
    seat.send('action');
    seat.frame(0);
    seat.run(stepMs, 1000);
    return seat;
  }

  test.each([
    [60, 30],
    [135, 67],
    [200, 80],
  ])('at %i ms a step, a turn saves for %i ms and no longer', (stepMs, grace) => {
    for (const [late, screen] of [
      [grace, 'running'],
      [grace + 1, 'over'],
    ]) {
      const { session, send, frame } = atTheWall(stepMs);
      send('up', late);
      frame(late + 1);
      expect([session.screen(), session.round().game.tick]).toEqual([screen, 2]);
    }
  });

  test('with no turn the snake crashes when the grace is over', () => {
    const { session, run } = atTheWall(200);
    run(80, 1000);
    expect(session.screen()).toBe('running');
    run(1, 1000);
    expect(session.screen()).toBe('over');
  });

  test('a saved game is recorded like any other, and the next step takes its full time', () => {
    const { session, send, run, frame } = atTheWall(200);
    run(70, 1000);
    send('up');
    frame(1);
    run(199, 1000);
    expect(session.round().replay).toMatchObject({ steps: 2, turns: [-2] });
  });

  test('a game of several snakes has none', () => {
    const starts = [4, 8].map((y) => ({ x: 16, y, heading: 'right', length: 4 }));
    expect(atTheWall(200, starts).session.screen()).toBe('over');
  });
});

describe('a forgiving game', () => {
  const atTheWall = () => {
    const seat = startTestSession({ forgiving: true });
    seat.send('up');
    seat.run(10_000);
    return seat;
  };

  test('waits at a wall for as long as it takes, and goes on with a turn', () => {
    const { session, send, frame } = atTheWall();
    expect([session.screen(), session.round().game.steps]).toEqual(['running', 8]);
    send('right');
    frame();
    expect(session.round().replay).toMatchObject({ steps: 9, turns: [-1, 9] });
  });

  test.each(['right', 'down'])('stops at a turn into a wall, and goes on %s', (way) => {
    const { session, send, run, frame } = atTheWall();
    send('right up');
    run(2000);
    expect(session.round().game.steps).toBe(9);
    send(way);
    frame();
    expect(session.round().game).toMatchObject({ steps: 10, snakes: [{ heading: way, crash: null }] });
  });
});

describe('at the limit of steps', () => {
  function nearTheLimit(changes = {}) {
    const seat = startTestSession({ edges: 'wrap', ...changes });
    const { game, replay } = seat.session.round();
    game.steps = replay.steps = LIMITS.steps - 3;
    game.snakes[0].score = 7;
    seat.send('action');
    seat.run(5000);
    return seat;
  }

  test('a game ends once, with a score that counts and a code that can be read', () => {
    const { session, ended, send } = nearTheLimit();
    const round = session.round();
    expect([session.screen(), round.game.steps, ended]).toEqual(['over', LIMITS.steps, [round]]);
    expect([earnsScore(round), isUnderWay(round)]).toEqual([true, false]);
    expect(replayIn(makeCode(round.replay)).steps).toBe(LIMITS.steps);
    send('confirm');
    expect([session.screen(), session.round().game.steps, ended.length]).toEqual(['ready', 0, 1]);
  });

  test('so does a game that cannot be lost', () => {
    expect(nearTheLimit({ forgiving: true }).ended).toHaveLength(1);
  });

  test('a game with a turn on every step still fits in a code', () => {
    const turns = Array.from({ length: LIMITS.steps }, (_, index) => index + 1);
    const code = makeCode({ ...startTestSession().session.round().replay, steps: LIMITS.steps, turns });
    expect(replayIn(code).turns.length).toBe(LIMITS.steps);
  });
});

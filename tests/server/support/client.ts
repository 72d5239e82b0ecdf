import { Client } from '@colyseus/sdk';
import { type Direction, rotate } from '../../../src/engine/direction.ts';
import { digestOf } from '../../../src/online/digest.ts';
import { createConfirmedGame } from '../../../src/online/netcode/confirmed-game.ts';
import { PROTOCOL_VERSION, ROOM_NAMES } from '../../../src/online/protocol.ts';

const TIMEOUT_MS = 45_000;
/** So that a test on a busy machine does not crash its snake. */
const TURNS_AHEAD = 12;

/** A client on the real SDK, which records the messages that it receives. */
export class TestClient {
  messages = [];
  /** Resolves with the close code. */
  closed: Promise<number>;
  /** A handler on the room itself would keep its type of message from this client. */
  onMessage = (_type: string, _body) => {};
  #read = 0;
  #steer;
  #wake = () => {};

  constructor(
    readonly url: string,
    readonly room,
  ) {
    room.reconnection.enabled = false;
    room.onMessage('*', (type, body) => {
      this.messages.push([type, body]);
      this.#steer?.(type, body);
      this.onMessage(type, body);
      this.#wake();
    });
    this.closed = new Promise((resolve) => room.onLeave(resolve));
  }

  get code() {
    return this.room.roomId;
  }

  all(type: string) {
    return this.messages.filter(([one]) => one === type).map(([, body]) => body);
  }

  send(type: string, body?: unknown) {
    this.room.send(type, body);
  }

  /** The first such message after the one that the last call found. */
  async next(type: string, fits = (_body) => true) {
    const deadline = performance.now() + TIMEOUT_MS;
    for (;;) {
      while (this.#read < this.messages.length) {
        const [one, body] = this.messages[this.#read++];
        if (one === type && fits(body)) return body;
      }
      await new Promise<void>((resolve, reject) => {
        const giveUp = () =>
          reject(new Error(`No ${type} ${fits} after ${JSON.stringify(this.messages.slice(-3))}`));
        const timer = setTimeout(giveUp, deadline - performance.now());
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  /** Resolves when the server has heard all that was sent before. */
  async heard() {
    const mark = Math.random();
    this.send('ping', mark);
    await this.next('pong', (echo) => echo === mark);
  }

  /** Of the latest round, played again from what this client received. */
  digest() {
    const from = this.messages.findLastIndex(([type]) => type === 'round');
    const start = this.messages[from][1];
    const later = this.messages.slice(from).flatMap(([type, body]) => (type === 'step' ? [body] : []));
    const game = createConfirmedGame({ ...start, seat: null, steps: [...start.steps, ...later] });
    return digestOf(game, game.snakes);
  }

  /** From now on steers round a square of 3 × 3 cells, four turns a second, until the walls close in. */
  circle() {
    let heading: Direction;
    let seq = 0;
    const begin = ({ rules, seat }) => {
      heading = rules.starts[seat].heading;
      seq = 0;
      while (seq < TURNS_AHEAD) turn();
    };
    const turn = () => {
      heading = rotate(heading, 1);
      seq += 1;
      this.send('turn', { seq, tick: 2 * seq, direction: heading });
    };
    this.#steer = (type, body) => {
      if (type === 'round') begin(body);
      else if (type === 'step' && body[0] % 2 === 0) turn();
    };
    if (this.all('round').length > 0) begin(this.all('round').at(-1));
  }

  stopSteering() {
    this.#steer = undefined;
  }

  async drop() {
    this.room.connection.close(4010);
    await this.closed;
  }

  async reconnect(url = this.url) {
    return new TestClient(url, await new Client(url).reconnect(this.room.reconnectionToken));
  }
}

async function enter(url: string, method: string, target: string, options, headers?) {
  const client = new Client(url.replace(/\/$/, ''), { headers });
  return new TestClient(
    url,
    await client[method](target, { protocol: PROTOCOL_VERSION, name: '', ...options }),
  );
}

export const create = (url: string, options = {}, headers?) =>
  enter(url, 'create', ROOM_NAMES.private, options, headers);
export const join = (url: string, code: string, options = {}, headers?) =>
  enter(url, 'joinById', code, options, headers);
export const quick = (url: string, options = {}) => enter(url, 'joinOrCreate', ROOM_NAMES.quick, options);

/** Two people in a room whose first round has been announced. */
export async function startDuel(url: string, otherUrl = url) {
  const ann = await create(url, { name: 'Ann' });
  const bo = await join(otherUrl, ann.code, { name: 'Bo' });
  for (const client of [ann, bo]) client.send('ready', true);
  await Promise.all([ann.next('round'), bo.next('round')]);
  return [ann, bo];
}

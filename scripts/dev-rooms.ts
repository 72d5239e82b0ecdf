import { type ChildProcess, fork } from 'node:child_process';
import type { Plugin } from 'vite';

/** `/health`, the matchmaker, and a seat's WebSocket. */
const ROOM_PATHS = '^/(health$|matchmake/|[\\w-]+/[A-Z]+\\?sessionId=)';

/**
 * Gives the development server rooms, by proxy. They run in a process of their own, since Colyseus can start only
 * once in a process, and Vite restarts within its own.
 */
export function devRooms(): Plugin {
  let rooms: ChildProcess;
  return {
    name: 'dev-rooms',
    apply: (_config, { command, isPreview }) => command === 'serve' && !isPreview,
    async config() {
      rooms = fork(new URL('./dev-room-server.ts', import.meta.url), { execArgv: ['--import', 'tsx'] });
      const port = await new Promise((resolve, reject) => {
        rooms.once('message', resolve);
        rooms.once('exit', () => reject(new Error('The room server did not start.')));
      });
      return { server: { proxy: { [ROOM_PATHS]: { target: `http://127.0.0.1:${port}`, ws: true } } } };
    },
    closeBundle: () => void rooms.kill(),
  };
}

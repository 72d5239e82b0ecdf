import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const COMMAND = new URL('../../../build/snake.js', import.meta.url).pathname;

/** Runs the real `snake` command on a free port. */
export async function startSnake(args = ['--port', '0'], command = COMMAND) {
  const child = spawn(process.execPath, [command, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  let complaints = '';
  child.stderr.on('data', (text) => {
    complaints += text;
  });
  child.stderr.pipe(process.stderr, { end: false });
  const exited = once(child, 'exit');
  const [chunk] = await Promise.race([once(child.stdout, 'data'), exited]);
  const output = String(chunk);
  const url = /http:\/\/\S+/.exec(output)?.[0];
  if (!url) throw new Error(`snake did not start: ${output}`);
  return {
    url,
    output,
    child,
    exited,
    complaints: () => complaints,
    /** At once. A gentler signal would wait for running rounds. */
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { NGINX, OPENSSL, pathOf } from '../../../scripts/programs.ts';
import { freePort, service, snake, startRedis } from '../support/processes.ts';

const run = promisify(execFile);

test('the set-up in the docs serves the game and its rooms over TLS, under a prefix', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'snake-proxy-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [tls, redis, a, b] = await Promise.all([freePort(), freePort(), freePort(), freePort()]);
  const here = {
    'listen 443': `listen 127.0.0.1:${tls}`,
    'example.org/': `127.0.0.1:${tls}/`,
    '/etc/ssl/snake': folder,
    6379: redis,
    4001: a,
    4002: b,
  };
  const section = readFileSync('docs/online.md', 'utf8')
    .split('## Behind a TLS proxy')[1]
    .replace(new RegExp(Object.keys(here).join('|'), 'g'), (theirs) => here[theirs]);
  const [commands, site] = [...section.matchAll(/```\w+\n([^`]*)```/g)].map(([, block]) => block);

  const selfSigned = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=snake -addext subjectAltName=IP:127.0.0.1
    -keyout key.pem -out certificate.pem`;
  await run(pathOf(OPENSSL), selfSigned.split(/\s+/), { cwd: folder });
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(' ')} ${site} }`,
  );
  await startRedis(redis);
  const servers = await Promise.all(
    [...commands.matchAll(/^snake (.*) &$/gm)].map(([, flags]) => snake(flags)),
  );
  await service(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], tls);

  async function visit() {
    const args = ['--import', 'tsx', 'tests/server/services/visitor.ts', `https://127.0.0.1:${tls}/snake/`];
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: join(folder, 'certificate.pem') };
    return JSON.parse((await run(process.execPath, args, { env })).stdout);
  }
  const [first, second] = ['a', 'b'].map((name) => `wss://127.0.0.1:${tls}/snake/${name}`);
  expect(await visit()).toEqual({ isGame: true, sockets: [first, second], agree: true });
  await servers[0].stop();
  expect(await visit()).toEqual({ isGame: true, sockets: [second, second], agree: true });
});

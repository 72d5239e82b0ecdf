// Plays a round at the address that it is given, and prints what it saw. It is a process of its own, because Node
// takes a certificate to trust only as it starts.
import { create, startDuel } from '../support/client.ts';
import { OPTIONS, post } from '../support/raw.ts';

const [url] = process.argv.slice(2);
const page = await (await fetch(url)).text();
const { error } = await post(url, 'create/private', OPTIONS, { origin: new URL(url).origin });
const hosts = [await create(url), await create(url)];
const [ann, bo] = await startDuel(url);
await bo.next('step');
await bo.drop();
const back = await bo.reconnect();
const [{ digest }] = await Promise.all([back.next('end'), ann.next('end')]);

console.log(
  JSON.stringify({
    isGame: page.includes('<canvas'),
    error,
    sockets: hosts.map(({ room }) => room.connection.url.split('/').slice(0, -2).join('/')).sort(),
    agree: back.digest() === digest && ann.digest() === digest,
  }),
);
process.exit();

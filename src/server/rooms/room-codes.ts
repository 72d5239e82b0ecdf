import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { CODE_LENGTH, CODE_LETTERS } from '../../online/protocol';

/** A claim only has to last until the room is listed, so a process that dies leaves none behind. */
const CLAIM_SECONDS = 60;

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

/** A code that no room of any process has, even if two draw it at the same moment. */
export async function claimCode(draw = randomCode): Promise<string> {
  for (;;) {
    const code = draw();
    const claims = await matchMaker.presence.hincrbyex(`code:${code}`, 'claims', 1, CLAIM_SECONDS);
    if (claims === 1 && !(await matchMaker.driver.has(code))) return code;
  }
}

import { readFileSync } from 'node:fs';
import { parseLevel } from '../../../src/modes/levels/level-text.ts';
import { parseChallenge } from '../../../src/replay/challenge.ts';
import type { Player } from './player.ts';

const input = (name) => readFileSync(`tests/fixtures/inputs/${name}.txt`, 'utf8');
const link = input('message-million-steps').trim();

export const MILLION = parseChallenge(link).replay;
export const MILLION_SAVE = { version: 1, id: 'million', kind: 'own', code: link.split('=')[1], savedAt: 1 };
export const SAWS = input('level-saws');
export const SAWS_RECORD = { version: 1, savedAt: 1, level: parseLevel(SAWS).level };

export const backupWith = (records) => JSON.stringify({ format: 'snake-backup', version: 1, records });

/** From Your levels. */
export async function openLevelFile(player: Player, text: string) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.button('Open a level file').click(),
  ]);
  await chooser.setFiles({ name: 'level.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

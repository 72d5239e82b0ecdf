import { readFileSync } from 'node:fs';
import type { Player } from './player.ts';

export const BACKUP = readFileSync('tests/fixtures/backup-v1.json', 'utf8');

/** Presses a button that hands over a file. */
export async function download(player: Player, button: string) {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.button(button).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

/** From the Settings tab. Gives the sheet that opens. */
export async function chooseBackup(player: Player, content: string | Buffer, name = 'backup.json') {
  const { page } = player;
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    player.button('Import a backup').click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  return page.getByRole('dialog', { name: 'Import a backup' });
}

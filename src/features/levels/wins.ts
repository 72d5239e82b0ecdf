import { boardOf, type Level } from '../../modes/levels/level';
import { merged } from '../../storage/records/format';
import { isShorterProof, LEVEL_WINS, type OwnLevel, winName } from '../../storage/records/levels';
import type { Store } from '../../storage/store';

/** The level with the shortest known win of its board as its proof. */
export function withBestProof<Each extends Level>({ levelWins }: Store, level: Each): Each {
  const won = levelWins.get(winName(level))?.level;
  const isBetter = won && boardOf(won) === boardOf(level) && isShorterProof(won.proof, level.proof);
  return isBetter ? { ...level, proof: won.proof } : level;
}

/** Stores the level's proof as a win of its board, unless as short a one is known. */
export async function storeWin({ levelWins }: Store, level: Level): Promise<boolean> {
  const name = winName(level);
  if (!isShorterProof(level.proof, levelWins.get(name)?.level.proof)) return levelWins.isStored(name);
  const win: OwnLevel = { version: 1, level: { ...level, title: '', par: 0 }, savedAt: Date.now() };
  return levelWins.change(name, (held) => merged(LEVEL_WINS, [held, win]));
}

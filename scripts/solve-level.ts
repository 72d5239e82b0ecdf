// Finds a proof for each level and rewrites its file with that proof and a par to match.
import { readFileSync, writeFileSync } from 'node:fs';
import { flawsOf } from '../src/modes/levels/flaws.ts';
import { levelRules } from '../src/modes/levels/level.ts';
import { makeLevelText, parseLevel } from '../src/modes/levels/level-text.ts';
import { stepsOf } from '../src/modes/levels/proof.ts';
import { type Search, searchProof } from './level-search.ts';

/** The second is tried only when the first finds nothing. */
const SEARCHES: Search[] = [
  { beamWidth: 120, foodWorth: 3 },
  { beamWidth: 400, foodWorth: 20 },
];
/** Nobody turns in the first moment. */
const RUN_UP = 2;
/** The search sees the whole board, which a player in the dark cannot. */
const SLACK = { lit: 1.2, dark: 1.3 };

function solve(file: string): string {
  const parsed = parseLevel(readFileSync(file, 'utf8'));
  if ('problem' in parsed) throw new Error(JSON.stringify(parsed.problem));
  const { level } = parsed;
  const [flaw] = flawsOf(level);
  if (flaw) throw new Error(JSON.stringify(flaw));
  for (const search of SEARCHES) {
    const proof = searchProof(levelRules(level), search, RUN_UP);
    if (!proof) continue;
    const steps = stepsOf(proof);
    const par = Math.ceil(steps * (level.dark ? SLACK.dark : SLACK.lit));
    writeFileSync(file, makeLevelText({ ...level, par, proof }));
    const seconds = Math.round((par * level.stepMs) / 1000);
    return `${steps} steps, ${proof.split(' ').length - 1} turns, par ${par} (${seconds} s)`;
  }
  throw new Error('no win found');
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npx tsx scripts/solve-level.ts <files>');
  process.exitCode = 1;
}
for (const file of files) {
  try {
    console.log(`${file}: ${solve(file)}`);
  } catch (error) {
    console.error(`${file}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

import { Monkey } from '../e2e/monkey/monkey.ts';
import { startSnake } from '../e2e/support/server.ts';
import { onPhone } from './bench.ts';

const INPUTS = 20_000;
const VOLLEYS_IN_BOUT = 20;

export async function* monkey({ browser }) {
  const seed = Number(process.env.SEED ?? 1);
  // The real command, since a static host has no room to go into.
  const host = await startSnake();
  const { sent, bouts, faults, inputsAt, unreached } = await onPhone(
    { browser, host },
    async (player) => {
      const animal = new Monkey(player, seed);
      await animal.run(INPUTS, VOLLEYS_IN_BOUT);
      return animal;
    },
    { deviceScaleFactor: 1 },
  ).finally(host.stop);
  yield {
    measure: `Monkey, seed ${seed}`,
    figure: [`${faults.length} errors or dead ends in ${sent} inputs and ${bouts} ways back`, ...faults].join(
      '\n',
    ),
    target: `none in ${INPUTS}`,
    holds: faults.length === 0,
  };
  yield {
    measure: 'Its inputs by screen',
    figure: Object.entries(inputsAt)
      .map((entry) => entry.join(' '))
      .join(', '),
    target: 'some on each',
    holds: unreached().length === 0,
  };
}

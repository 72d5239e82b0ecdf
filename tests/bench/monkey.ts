import { Monkey } from '../e2e/monkey/monkey.ts';
import { onPhone } from './bench.ts';

const INPUTS = 20_000;
const VOLLEYS_IN_BOUT = 20;

export async function* monkey(rig) {
  const seed = Number(process.env.SEED ?? 1);
  const { sent, bouts, faults, inputsAt, unreached } = await onPhone(
    rig,
    async (player) => {
      const animal = new Monkey(player, seed);
      await animal.run(INPUTS, VOLLEYS_IN_BOUT);
      return animal;
    },
    { deviceScaleFactor: 1 },
  );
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

let pagesOpened = 0;

/** Call before each test, so that it meets the same games whichever tests ran before it. */
export function resetSeeds() {
  pagesOpened = 0;
}

/** A script that gives the next page its own, repeatable "random" seeds and ids, so that ranked games are too. */
export function nextSeeds() {
  pagesOpened += 1;
  return `{
    let drawn = ${pagesOpened * 1_000_000};
    crypto.getRandomValues = (values) => values.map(() => Math.imul(++drawn, 0x9e3779b1));
  }`;
}

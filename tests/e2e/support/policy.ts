import type { Page } from '@playwright/test';

/** Collects what the content security policy blocks, as `directive source`. Call it before the page opens. */
export async function watchViolations(page: Page) {
  const violations: string[] = [];
  await page.exposeFunction('reportViolation', (violation) => violations.push(violation));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      reportViolation(`${effectiveDirective} ${blockedURI}`),
    ),
  );
  return violations;
}

/** In place of `page.addStyleTag`, whose inline style the policy blocks. */
export function addStyles(page: Page, css: string) {
  return page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets.push(sheet);
  }, css);
}

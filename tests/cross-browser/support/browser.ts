/** The little that the tests ask of a browser, so that one suite runs over two protocols. */
export interface Browser {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page, once it has settled. */
  evaluate(expression: string): Promise<unknown>;
  /** A real key, named as `KeyboardEvent.key` names it. */
  press(key: string): Promise<void>;
  /** A real click on the first element that an XPath finds. */
  click(xpath: string): Promise<void>;
  /** A PNG of the page. */
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<void>;
}

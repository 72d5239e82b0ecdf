import type { JSX } from 'preact';

/** One of our own texts, in which what stands between backticks is to be typed. */
export function InlineCode({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

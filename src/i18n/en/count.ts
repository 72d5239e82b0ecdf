import { formatNumber, pluralOf } from '../format';

export function count(amount: number, one: string, many: string): string {
  return `${formatNumber(amount)} ${pluralOf(amount) === 'one' ? one : many}`;
}

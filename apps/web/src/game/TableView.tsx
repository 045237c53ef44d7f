// Draws a ring as a pizza where its slices can be told apart, and all else as coins.
import type { Table } from '../engine';
import { CoinLoop, CoinRows } from './CoinRows';
import type { TableProps } from './pieces';
import { Pizza } from './Pizza';

export function isPizza({ ring, coins }: Table) {
  const fits = coins.every((coin) => coin.label.length <= 5);
  return ring && fits && coins.length >= 3 && coins.length <= 20;
}

export function TableView(props: TableProps) {
  if (isPizza(props.table)) return <Pizza {...props} />;
  return props.table.ring ? <CoinLoop {...props} /> : <CoinRows {...props} />;
}

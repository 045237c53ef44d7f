// What a row of coins and a pizza have in common: each piece's state, its spoken name, and focus.
import { useEffect, useRef } from 'preact/hooks';
import type { Coin, Move, Table } from '../engine';

export interface TableProps {
  table: Table;
  moves?: Move[];
  legal?: number[];
  hint?: number | undefined;
  /** Marks the odd-numbered and the even-numbered coins. */
  coloured?: boolean;
  /** A few characters to show beside some of the pieces, by position. */
  notes?: Map<number, string> | undefined;
  /** Without it the table is only a picture. */
  onPick?: (position: number) => void;
}

export interface Piece extends Coin {
  taker: 'you' | 'computer' | undefined;
  open: boolean;
  parity: 'odd' | 'even' | undefined;
  note: string | undefined;
  name: string;
  classes: string;
}

export function piecesOf(props: TableProps, noun: string): Piece[] {
  const takers = new Map(
    props.moves?.map((move) => [move.position, move.mine ? 'you' : 'computer'] as const),
  );
  return props.table.coins.map((coin) => {
    const taker = takers.get(coin.position);
    const open = props.legal?.includes(coin.position) ?? false;
    const hinted = props.hint === coin.position;
    const colour = coin.position % 2 === 1 ? 'odd' : 'even';
    const parity = props.coloured ? colour : undefined;
    const note = hinted ? 'best' : props.notes?.get(coin.position);
    const takenBy = taker && (taker === 'you' ? 'taken by you' : 'taken by the computer');
    const name = [`${noun} ${coin.position}`, `worth ${coin.label}`, parity, takenBy, note];
    const classes = [taker && `taken by-${taker}`, open && 'open', hinted && 'hinted', parity];
    return {
      ...coin,
      taker,
      open,
      parity,
      note,
      name: name.filter(Boolean).join(', '),
      classes: classes.filter(Boolean).join(' '),
    };
  });
}

/** What makes a piece a button. One that cannot be taken keeps the focus but is not tabbed to. */
export function pieceButton(piece: Piece, onPick: (position: number) => void) {
  return {
    'aria-disabled': !piece.open,
    'data-position': piece.position,
    tabindex: piece.open ? 0 : -1,
    onClick: () => {
      onPick(piece.position);
    },
  };
}

export function focusPiece(box: HTMLElement | null, position: number) {
  box?.querySelector<HTMLElement>(`[data-position="${position}"]`)?.focus();
}

/** When the focused piece has been taken, hands the focus to the nearest one that is open. */
export function useFocusOnOpenPiece(legal: number[] = []) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const focused = box.current?.querySelector(':focus-visible.taken');
    if (!focused) return;
    const distance = (position: number) =>
      Math.abs(position - Number(focused.getAttribute('data-position')));
    const [nearest] = [...legal].sort((one, other) => distance(one) - distance(other));
    if (nearest !== undefined) focusPiece(box.current, nearest);
  }, [legal]);
  return box;
}

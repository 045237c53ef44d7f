// The table, the two pockets and the buttons of a game against the computer.
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';

import type { Move, Table } from '../engine';
import { Actions, Button, JobStatus, Stage, Status } from '../ui';
import { Mistakes } from './Mistakes';
import { focusPiece, type TableProps } from './pieces';
import { isPizza, TableView } from './TableView';
import type { Match } from './useMatch';

const worthOf = (table: Table, move: Move) => table.coins[move.position - 1]?.label ?? '';

function Pocket({ match, table, mine }: { match: Match; table: Table; mine: boolean }) {
  const latest = match.moves.at(-1);
  const toMove = !match.result && mine !== match.replying;
  return (
    <div class={`game-pocket ${mine ? 'by-you' : 'by-computer'} ${toMove ? 'to-move' : ''}`}>
      <span class="game-pocket-name">{mine ? 'You' : 'Computer'}</span>
      <strong class="game-total">{(mine ? latest?.you : latest?.computer) ?? '0'}</strong>
      <span class="game-pocket-coins" aria-hidden="true">
        {match.moves
          .filter((move) => move.mine === mine)
          .map((move) => (
            <span key={move.position}>{worthOf(table, move)}</span>
          ))}
      </span>
    </div>
  );
}

const isPlainRow = ({ rows }: Table) =>
  rows.length === 1 && rows.every((row) => !row.wallLeft && !row.wallRight);

function refusal(table: Table) {
  if (!table.ring) return 'Not that one: only an open end can be taken.';
  return `Not that one: only a ${isPizza(table) ? 'slice' : 'coin'} beside the gap can be taken.`;
}

function commentary(match: Match, table: Table) {
  const latest = match.moves.at(-1);
  const piece = isPizza(table) ? 'slice' : 'coin';
  if (match.result) return `${match.result.words} It ends ${latest?.you} to ${latest?.computer}.`;
  if (match.hint) return match.hint.words.replace('coin', piece);
  if (!latest && table.ring) return `Take any ${piece}.`;
  if (!latest) return `Take a coin from ${isPlainRow(table) ? 'either' : 'an open'} end.`;
  const taken = `${piece} ${latest.position}, worth ${worthOf(table, latest)}`;
  return latest.mine ? `You take ${taken}.` : `The computer takes ${taken}. Your turn.`;
}

interface MatchViewProps extends Pick<TableProps, 'coloured' | 'notes'> {
  match: Match;
  /** The fields that show their own errors. */
  fields?: string[];
  /** More buttons. */
  children?: ComponentChildren;
}

export function MatchView({ match, fields = [], children, ...marks }: MatchViewProps) {
  const { table, result } = match;
  const [refusedAfter, setRefusedAfter] = useState<Move[]>();
  const pick = (position: number) => {
    if (match.legal.includes(position)) match.take(position);
    else if (match.legal.length > 0) setRefusedAfter(match.moves);
  };
  const box = useRef<HTMLDivElement>(null);
  const retry = (turn: number, position: number) => {
    focusPiece(box.current, position);
    match.backTo(turn);
  };
  const refused = refusedAfter === match.moves && !match.hint;
  return (
    <Stage>
      <div class="game-match" ref={box}>
        {table && (
          <>
            <div class="game-pockets">
              <Pocket match={match} table={table} mine />
              <Pocket match={match} table={table} mine={false} />
            </div>
            <TableView
              {...marks}
              table={table}
              moves={match.moves}
              legal={match.legal}
              hint={match.hint?.position}
              onPick={pick}
            />
          </>
        )}
        <div class={`game-commentary ${result ? 'over' : ''}`}>
          <Status>{table && (refused ? refusal(table) : commentary(match, table))}</Status>
        </div>
        <JobStatus job={match.job} fields={fields} />
        <Actions>
          <Button disabled={!table || Boolean(result)} onClick={match.askForHint}>
            Hint
          </Button>
          <Button
            disabled={match.movesMade === 0}
            onClick={() => match.backTo(match.movesMade - 1)}
          >
            Undo
          </Button>
          <Button disabled={match.movesMade === 0} onClick={() => match.backTo(0)}>
            Start again
          </Button>
          {children}
        </Actions>
        {table && result && <Mistakes match={match} table={table} onRetry={retry} />}
      </div>
    </Stage>
  );
}

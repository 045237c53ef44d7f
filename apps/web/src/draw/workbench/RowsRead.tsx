// The rows as the library read them, for picking the header and leaving rows out.
import { useLayoutEffect } from 'preact/hooks';
import type { ListPreview } from '../../engine';
import { Asking, grouped, Scroller, Select } from '../../ui';
import { linesOf, noColumns, numbersIn } from './requests';
import type { DrawForm } from './useDrawForm';

interface RowsProps {
  form: DrawForm;
  preview: ListPreview;
}

type Row = ListPreview['rows'][number];

const mostHeaders = 10;
const widthOf = ({ rows }: ListPreview) => Math.max(0, ...rows.map(({ cells }) => cells.length));

const headerOf = ({ rows }: ListPreview) => rows.find(({ role }) => role === 'header');
const cellsOf = ({ cells }: Row) => cells.filter(Boolean).join(', ').slice(0, 40);

/** Each column as an option's value, and its label. */
export function columnsOf(preview: ListPreview, form: DrawForm): [string, string][] {
  const names = new Set(headerOf(preview)?.cells.filter(Boolean));
  if (!form.values.noHeader) return [...names].map((name) => [name, name]);
  return Array.from({ length: widthOf(preview) }, (_, i) => [`${i + 1}`, `Column ${i + 1}`]);
}

const skippedIn = ({ rows }: ListPreview) =>
  rows.filter(({ role }) => role === 'skipped').map(({ line }) => line);

/** A top row with no usual heading may as well be the first entrant, who must not be lost. */
export function isHeaderInDoubt({ values }: DrawForm, preview: ListPreview) {
  const isAnswered = !!(values.header || values.noHeader || values.column);
  const isHeaded = preview.tables.some(({ shown, headed }) => shown && headed);
  return !isAnswered && !isHeaded && widthOf(preview) > 1 && !!headerOf(preview);
}

/** The header is the first row that is read, so those above it are left out. */
export function HeaderPicker({ form, preview, isFresh }: RowsProps & { isFresh: boolean }) {
  const isLone = widthOf(preview) === 1;
  const tops = preview.rows.slice(0, mostHeaders);
  const header = headerOf(preview);
  const pick = (value: string) => {
    const line = Number(value);
    // With no header, the titles stay out of the draw.
    const above = preview.rows.filter((row) => (value ? row.line < line : row.role === 'title'));
    const below = skippedIn(preview).filter((other) => other > Math.max(line, header?.line ?? 0));
    const skipLines = [...above.map((row) => row.line), ...below].join();
    const names = preview.rows.find((row) => row.line === line)?.cells.filter(Boolean) ?? [];
    const only = names.length === 1 ? names.join() : '';
    const column = !value && isLone ? '1' : only;
    const answer = value ? { header: 'yes', noHeader: '' } : { header: '', noHeader: 'yes' };
    form.change({ ...noColumns, ...answer, column, skipLines });
  };
  // A lone column needs no picking. As in a typed list, only a usual heading is taken for one.
  useLayoutEffect(() => {
    const [table, other] = preview.tables;
    if (!isFresh || !isLone || !table || other || form.values.column) return;
    const column = table.headed ? (table.top[0] ?? '') : '1';
    if (column && form.namedAsTable) form.change({ column, noHeader: table.headed ? '' : 'yes' });
  });
  if (header && isHeaderInDoubt(form, preview)) {
    return (
      <Asking
        answers={[
          { label: 'It is the header', choose: () => pick(`${header.line}`) },
          { label: 'It is an entry', choose: () => pick('') },
          { label: 'Another line is the header', choose: () => form.change({ header: 'yes' }) },
        ]}
      >
        Is line {header.line}, “{cellsOf(header)}”, the header or the first entry?
      </Asking>
    );
  }
  return (
    <Select
      name="no-header"
      label="Header"
      value={header && !form.values.noHeader ? `${header.line}` : ''}
      options={[
        ['', 'None: the first row is an entry'],
        ...[...new Set([...tops, ...(header ? [header] : [])])].map(
          (row) => [`${row.line}`, `Line ${row.line}: ${cellsOf(row)}`] as const,
        ),
      ]}
      onChange={pick}
    />
  );
}

export function RowsRead({ form, preview }: RowsProps) {
  const { column, secondColumn, weights, tickets, noHeader, skipLines } = form.values;
  const header = headerOf(preview);
  const isUsed = (index: number) => {
    const name = noHeader ? `${index + 1}` : header?.cells[index];
    return (
      !form.isTable ||
      (!!name && [column, ...linesOf(secondColumn), weights, tickets].includes(name))
    );
  };
  const skipped = numbersIn(skipLines);
  const toggle = (line: number) => {
    const others = skipped.filter((other) => other !== line);
    form.change({ skipLines: (skipped.includes(line) ? others : [...others, line]).join() });
  };
  return (
    <>
      <Scroller label="The rows that were read">
        <table class="draw-preview">
          <tbody>
            {preview.rows.map(({ line, cells, role, doubt }) => (
              <tr key={line} class={doubt ? `${role} doubted` : role} title={doubt || undefined}>
                <th scope="row">
                  {role === 'header' || role === 'title' ? (
                    line
                  ) : (
                    <label>
                      <input
                        type="checkbox"
                        aria-label={`Line ${line}`}
                        checked={role !== 'left-out' && !skipped.includes(line)}
                        disabled={role === 'left-out'}
                        onChange={() => toggle(line)}
                      />
                      {line}
                    </label>
                  )}
                </th>
                {cells.map((cell, index) => (
                  <td key={index} class={isUsed(index) ? 'used' : ''}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="muted draw-small">
        Untick a row to leave it out.
        {preview.row_count > preview.rows.length &&
          ` Of ${grouped(preview.row_count)} rows, these are the first, the last and any in doubt.`}
      </p>
    </>
  );
}

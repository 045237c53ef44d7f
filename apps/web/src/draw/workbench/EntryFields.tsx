// Who is in the draw: a list, a table with its columns, or a run of numbers.
import {
  labels,
  useCall,
  type CallError,
  type Job,
  type ListPreview,
  type Word,
} from '../../engine';
import {
  Actions,
  Button,
  Choice,
  Fields,
  labelled,
  More,
  Select,
  TextArea,
  TextField,
  Tick,
} from '../../ui';
import { TextOrFile } from '../../ui/TextOrFile';
import { linesOf, noColumns, sampleList, takesRules, takesTickets } from './requests';
import { columnsOf, HeaderPicker, isHeaderInDoubt, RowsRead } from './RowsRead';
import type { DrawForm } from './useDrawForm';

/** An error, which may advise options. */
type Advice = Pick<CallError, 'options' | 'doubt'> | undefined;

interface FieldsProps {
  form: DrawForm;
  error: CallError | undefined;
  preview: Job<ListPreview>;
}

const advises = (advice: Advice[], option: string) =>
  advice.some((one) => one?.options.includes(option));

/** The rows of a file or a table. A typed list shows them only once one of them is in doubt. */
export function useListPreview(form: DrawForm, advice: Advice[]) {
  const { from, skipLines } = form.values;
  const asTable = form.isTable || advises(advice, 'column');
  const isWanted = asTable || !!form.file || !!skipLines || advises(advice, 'skip-lines');
  return useCall(
    'lesson.preview',
    from !== 'numbers' && form.draw && isWanted ? { ...form.list, 'as-table': asTable } : null,
    form.settler,
  );
}

function TablePicker({ form, tables }: ListPreview & { form: DrawForm }) {
  const { sheet, whichTable } = form.values;
  if (tables.length < 2 && !sheet && !whichTable) return null;
  const titles = tables.map((one, index) => {
    const place = [one.sheet, `line ${one.line}`].filter(Boolean).join(', ');
    return [`${index}`, `${place}: ${one.top.filter(Boolean).slice(0, 3).join(', ')}`] as const;
  });
  return (
    <Select
      name="table"
      label={labels.table}
      value={sheet || whichTable ? `${tables.findIndex((one) => one.shown)}` : ''}
      options={[['', 'The one with those columns'], ...titles]}
      onChange={(index) => {
        const picked = index ? tables[Number(index)] : undefined;
        const whichOne = { sheet: picked?.sheet ?? '', whichTable: `${picked?.table ?? ''}` };
        form.change({ ...whichOne, skipLines: '' });
      }}
    />
  );
}

function ColumnPicker({ form, preview }: { form: DrawForm; preview: ListPreview }) {
  const columns = columnsOf(preview, form);
  const hasMore = columns.length > 1 && form.values.column !== '';
  const joined = linesOf(form.values.secondColumn);
  return (
    <Fields>
      <Select
        {...form.field('column')}
        label={labels.column}
        options={[['', 'Pick one'], ...columns]}
      />
      {(joined.length === 0 && hasMore ? [''] : joined).map((name, index) => (
        <Select
          key={index}
          name="secondColumn"
          label="Joined with"
          hint={name && 'It is published with each entry.'}
          value={name}
          options={[['', 'No other'], ...columns]}
          onChange={(picked) =>
            form.change({
              secondColumn: linesOf(joined.toSpliced(index, 1, picked).join('\n')).join('\n'),
            })
          }
        />
      ))}
      {hasMore && !takesRules(form.values) && (
        <Select
          {...form.field('weights')}
          label={labels.weights}
          options={[['', 'All equal'], ...columns]}
        />
      )}
      {hasMore && takesTickets(form.values) && (
        <Select
          {...form.field('tickets')}
          label={labels.tickets}
          options={[['', 'None'], ...columns]}
        />
      )}
      {form.values.tickets && form.values.goal === 'winners' && (
        <Tick {...form.field('onceEach')} label={labels['once-each']} />
      )}
    </Fields>
  );
}

function ListFields({ form, error, preview }: FieldsProps) {
  const { values, file, isTable } = form;
  const advice = [error, preview.error];
  const rows = preview.value;
  const showsColumns = isTable || advises(advice, 'column');
  // A doubt has buttons for its options, so their fields come only once they are set.
  const isOnView = (value: string, option: string) =>
    value !== '' ||
    advises(
      advice.filter((one) => !one?.doubt),
      option,
    );
  return (
    <>
      <TextOrFile
        {...form.field('list')}
        label={isTable ? 'The table' : 'The entries, one a line'}
        rows={5}
        dropLabel="Or drop in a list, a CSV file or a workbook"
        dropped={form.dropped}
        error={preview.error ?? (error?.field === 'avoid' ? undefined : error)}
      />
      {!file && values.list === '' && values.goal !== 'passphrase' && (
        <Actions>
          <Button kind="quiet" onClick={() => form.change({ list: sampleList })}>
            Try it with sample names
          </Button>
        </Actions>
      )}
      {!form.namedAsTable && form.draw && <Tick {...form.field('table')} label="This is a table" />}
      {rows && showsColumns && (
        <>
          <TablePicker form={form} {...rows} />
          <HeaderPicker form={form} preview={rows} isFresh={preview.fresh} />
          {!isHeaderInDoubt(form, rows) && <ColumnPicker form={form} preview={rows} />}
        </>
      )}
      {!showsColumns && isOnView(values.noHeader, 'no-header') && (
        <Tick
          {...form.field('noHeader')}
          onChange={(noHeader) => form.change({ noHeader, ...noColumns })}
          label={labels['no-header']}
        />
      )}
      {rows && <RowsRead form={form} preview={rows} />}
      {isTable && values.weights && takesRules(values) && (
        <p class="muted draw-small">Weights play no part in this kind of draw.</p>
      )}
      {isTable && (
        <p class="muted draw-small">
          The table stays in this tab, and out of every link. An announcement or a receipt holds
          only the entries, their weights or tickets, and the rules.
        </p>
      )}
      {(values.duplicates || advises(advice, 'duplicates')) && (
        <Select
          {...form.field('duplicates')}
          label={labels.duplicates}
          options={[
            ['', 'Refuse them'],
            ...labelled<Word<'draw.choose', 'duplicates'>>({
              merge: 'Count each entry once',
              keep: 'Keep them all',
            }),
          ]}
        />
      )}
      {isOnView(values.decimal, 'decimal') && (
        <Select
          {...form.field('decimal')}
          label={labels.decimal}
          options={[
            ['', 'Work it out'],
            ...labelled<Word<'draw.choose', 'decimal'>>({
              point: 'A point: 1.5',
              comma: 'A comma: 1,5',
            }),
          ]}
        />
      )}
      {isOnView(values.visible, 'visible') && (
        <Tick {...form.field('visible')} label={labels.visible} />
      )}
    </>
  );
}

export function EntryFields(props: FieldsProps) {
  const { form, error } = props;
  const { from, exclude, where, asWritten } = form.values;
  return (
    <>
      <Choice
        {...form.field('from')}
        label="Draw from"
        options={[
          ['list', 'A list'],
          ['numbers', 'Numbers'],
        ]}
      />
      {from === 'numbers' ? (
        <TextField
          {...form.field('of')}
          label={labels.of}
          hint="Or ranges, such as 1..200, 301..380."
          error={error}
        />
      ) : (
        <ListFields {...props} />
      )}
      {asWritten && <Tick {...form.field('asWritten')} label={labels['as-written']} />}
      <More label="Leave some out" open={!!(exclude || where)}>
        {form.isTable && (
          <TextArea
            {...form.field('where')}
            label={labels.where}
            placeholder="Paid=yes"
            hint="One test a line."
            rows={2}
            error={error}
          />
        )}
        <TextArea
          {...form.field('exclude')}
          label={labels.exclude}
          hint="One a line, or the receipt of an earlier draw to leave out its winners."
          rows={2}
          error={error}
        />
      </More>
    </>
  );
}

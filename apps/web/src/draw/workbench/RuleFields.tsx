// The rules of teams and of Secret Santa.
import { labels, type CallError, type ListPreview } from '../../engine';
import { More, TextArea, Tick, Ticks } from '../../ui';
import { linesOf } from './requests';
import { columnsOf } from './RowsRead';
import type { DrawForm } from './useDrawForm';

interface RuleFieldsProps {
  form: DrawForm;
  error: CallError | undefined;
  preview: ListPreview | undefined;
}

export function RuleFields({ form, error, preview }: RuleFieldsProps) {
  const { goal, rules, circle, column, secondColumn, ruleColumns, showValues } = form.values;
  const isMatch = goal === 'santa';
  const others =
    form.isTable && preview && column
      ? columnsOf(preview, form).filter(
          ([name]) => ![column, ...linesOf(secondColumn)].includes(name),
        )
      : [];
  return (
    <>
      {others.length > 0 && (
        <Ticks
          {...form.field('ruleColumns')}
          label={isMatch ? labels.apart : labels.spread}
          options={others}
        />
      )}
      {others.length > 0 && ruleColumns && (
        <Tick
          {...form.field('showValues')}
          label={labels['show-values']}
          hint={
            showValues
              ? "Whoever gets the announcement, the receipt or the result's link sees everyone's."
              : 'Otherwise the announcement and the receipt have a number in place of each value.'
          }
        />
      )}
      <More
        label={isMatch ? 'Who may not give to whom' : 'Who stays apart or together'}
        open={!!(rules || circle)}
      >
        <TextArea
          {...form.field('rules')}
          label={labels.rules}
          placeholder={`apart: Asha | Bo
${isMatch ? 'never: Cai -> Dee' : 'together: Cai | Dee'}`}
          hint="One a line. An announcement or a receipt shows them. A table's columns can be rules too, once it is loaded."
          rows={3}
          error={error}
        />
        {isMatch && <Tick {...form.field('circle')} label={labels['one-circle']} />}
      </More>
    </>
  );
}

// The rules of teams and of Secret Santa.
import { labels, type CallError, type ListPreview } from '../../engine';
import { Fields, More, Select, TextArea, Tick, Ticks } from '../../ui';
import { EarlierResults } from './EarlierResults';
import { linesOf } from './requests';
import { columnsOf } from './RowsRead';
import type { DrawForm } from './useDrawForm';

interface RuleFieldsProps {
  form: DrawForm;
  error: CallError | undefined;
  preview: ListPreview | undefined;
}

const ofMatches = [
  ['apart: Asha | Bo', 'is for a couple or a household: none of them gives to another.'],
  ['never: Cai -> Dee', 'keeps Cai from giving to Dee, who may still give to Cai.'],
  ['always: Eli -> Asha', 'has Eli give to Asha.'],
];

const ofTeams = [
  ['apart: Asha | Bo', 'puts them in different teams.'],
  ['together: Cai | Dee', 'puts them in one team.'],
];

export function RuleFields({ form, error, preview }: RuleFieldsProps) {
  const { goal, rules, circle, column, secondColumn, ruleColumns, pots, showValues, rulesMethod } =
    form.values;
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
      {others.length > 0 && (
        <Fields>
          <Select
            {...form.field('never')}
            label={labels.never}
            options={[['', 'No column'], ...others]}
          />
          {!isMatch && (
            <Select
              {...form.field('pots')}
              label={labels.pots}
              options={[['', 'No column'], ...others]}
            />
          )}
        </Fields>
      )}
      {others.length > 0 && (ruleColumns || (pots && !isMatch)) && (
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
      <EarlierResults form={form} error={error} />
      <More
        label={isMatch ? 'Couples, and who may not give to whom' : 'Who stays apart or together'}
        open={!!(rules || circle)}
      >
        <TextArea
          {...form.field('rules')}
          label={labels.rules}
          placeholder="apart: Asha | Bo"
          hint="One a line. An announcement or a receipt shows them. A table's columns can be rules too, once it is loaded."
          rows={3}
          error={error}
        />
        <ul class="draw-notation">
          {(isMatch ? ofMatches : ofTeams).map(([rule, meaning]) => (
            <li key={rule}>
              <code>{rule}</code> {meaning}
            </li>
          ))}
        </ul>
        {isMatch && <Tick {...form.field('circle')} label={labels['one-circle']} />}
      </More>
      <More label="How exact it must be" open={!!rulesMethod}>
        <Select
          {...form.field('rulesMethod')}
          label="Draw by"
          hint="Swaps give the same chances to entries that the rules treat alike, but not to every result."
          options={[
            ['', 'An exact method, or else swaps'],
            ['exact', labels.exact],
            ['swaps', labels.swaps],
          ]}
        />
      </More>
    </>
  );
}

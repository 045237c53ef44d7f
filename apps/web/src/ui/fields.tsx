// Form fields. Each shows the library's error if it names that field, and keeps what was typed.
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { CallError } from '../engine';
import { questionOf } from './Doubt';
import { Icon } from './Icon';
import { sentenceOf } from './words';

export interface Labelled {
  name: string;
  label: string;
  hint?: ComponentChildren;
  error?: CallError;
}

interface FieldProps extends Labelled {
  value: string;
  onChange: (value: string) => void;
}

type Options = readonly (readonly [value: string, label: string])[];

/** A label for each of the words that an option allows, so that none is missed or misspelt. */
export const labelled = <Word extends string = never>(
  labels: Record<NoInfer<Word>, string>,
): Options => Object.entries<string>(labels);

/** The attributes that tie a control to its hint and its error, and those two themselves. */
export function useField({ name, hint, error }: Labelled) {
  const id = useId();
  const fault = error?.field === name ? error : undefined;
  return {
    control: { id, name, 'aria-invalid': fault && true, 'aria-describedby': `${id}-notes` },
    notes: (
      <div id={`${id}-notes`} class="field-notes">
        {fault &&
          (questionOf(fault) ?? (
            <p class="field-error" role="alert">
              <Icon name="bad" />
              <span>{sentenceOf(fault)}</span>
            </p>
          ))}
        {hint && <p class="field-hint">{hint}</p>}
      </div>
    ),
  };
}

// Some browsers send text away to check its spelling.
const asTyped = { spellcheck: false, autocomplete: 'off', autocapitalize: 'off' } as const;

interface TextFieldProps extends FieldProps {
  placeholder?: string;
  numeric?: boolean;
  type?: 'text' | 'datetime-local';
  onEnter?: () => void;
}

export function TextField(props: TextFieldProps) {
  const { control, notes } = useField(props);
  return (
    <div class="field">
      <label for={control.id}>{props.label}</label>
      <input
        {...control}
        {...asTyped}
        type={props.type ?? 'text'}
        inputMode={props.numeric ? 'numeric' : undefined}
        placeholder={props.placeholder}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && props.onEnter?.()}
      />
      {notes}
    </div>
  );
}

export function TextArea(props: FieldProps & { placeholder?: string; rows?: number }) {
  const { control, notes } = useField(props);
  return (
    <div class="field whole">
      <label for={control.id}>{props.label}</label>
      <textarea
        {...control}
        {...asTyped}
        rows={props.rows ?? 6}
        placeholder={props.placeholder}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      {notes}
    </div>
  );
}

export function Select(props: FieldProps & { options: Options }) {
  const { control, notes } = useField(props);
  // A link or the answer to a doubt may set any value, and none may act unseen.
  const isListed = props.options.some(([value]) => value === props.value);
  const options: Options = isListed
    ? props.options
    : [...props.options, [props.value, props.value]];
  return (
    <div class="field">
      <label for={control.id}>{props.label}</label>
      <select
        {...control}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {notes}
    </div>
  );
}

export function Choice(props: FieldProps & { options: Options }) {
  const { control, notes } = useField(props);
  return (
    <fieldset class="field whole" aria-describedby={control['aria-describedby']}>
      <legend>{props.label}</legend>
      <div class="segments">
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              class="covering"
              type="radio"
              name={control.id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      {notes}
    </fieldset>
  );
}

/** Its value is "yes" or empty. */
export function Tick(props: FieldProps) {
  const { control, notes } = useField(props);
  return (
    <div class="field whole">
      <label class="tick">
        <input
          {...control}
          type="checkbox"
          checked={props.value === 'yes'}
          onChange={(event) => props.onChange(event.currentTarget.checked ? 'yes' : '')}
        />
        {props.label}
      </label>
      {notes}
    </div>
  );
}

/** Any number of the options. Its value has them one a line. */
export function Ticks(props: FieldProps & { options: Options }) {
  const { control, notes } = useField(props);
  const chosen = props.value.split('\n').filter(Boolean);
  const toggled = (value: string) =>
    chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  return (
    <fieldset class="field whole" aria-describedby={control['aria-describedby']}>
      <legend>{props.label}</legend>
      <div class="ticks">
        {props.options.map(([value, label]) => (
          <label key={value} class="tick">
            <input
              type="checkbox"
              checked={chosen.includes(value)}
              onChange={() => props.onChange(toggled(value).join('\n'))}
            />
            {label}
          </label>
        ))}
      </div>
      {notes}
    </fieldset>
  );
}

export const Fields = ({ children }: { children: ComponentChildren }) => (
  <div class="fields">{children}</div>
);

/** Folded away until it is opened, `open` is set, or a field in it has an error. */
export function More(props: { label: string; open?: boolean; children: ComponentChildren }) {
  const [wasOpened, setOpened] = useState(false);
  const watch = (details: HTMLDetailsElement | null) => {
    if (details?.querySelector('.field-error, .doubt')) details.open = true;
  };
  return (
    <details
      class="more"
      ref={watch}
      open={wasOpened || props.open}
      onToggle={(event) => setOpened(event.currentTarget.open)}
    >
      <summary>{props.label}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

// A doubt that could change the result, asked as a question with a button for each answer.
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { CallError } from '../engine';
import { Button, Note } from './pieces';
import { capitalised, sentenceOf } from './words';

interface AskingProps {
  answers: { label: string; choose: () => void }[];
  children: ComponentChildren;
}

export function Asking({ answers, children }: AskingProps) {
  const id = useId();
  return (
    <div class="doubt" role="group" aria-labelledby={id}>
      <Note>
        <p id={id} role="alert">
          {children}
        </p>
        <div class="actions">
          {answers.map(({ label, choose }, index) => (
            <Button key={index} onClick={choose}>
              {label}
            </Button>
          ))}
        </div>
      </Note>
    </div>
  );
}

/** The error as a question, if it is a doubt that its form can settle. */
export function questionOf({ doubt, settler, field }: CallError) {
  if (!doubt || !settler) return undefined;
  const answers = doubt.choices
    .filter(({ settings }) => settings.every(({ option }) => settler.options.includes(option)))
    .map(({ meaning, settings }) => ({
      label: capitalised(meaning),
      choose: () => settler.settle(settings),
    }));
  if (answers.length === 0) return undefined;
  return <Asking answers={answers}>{sentenceOf({ message: doubt.text, field })}</Asking>;
}

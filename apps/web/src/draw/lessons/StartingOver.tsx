import type { Survey } from '../../engine';
import { Card, Columns, inWords, Question } from '../../ui';
import { Flips } from '../Flips';
import { approximately, useSurvey } from '../survey';

interface ChancesProps {
  title: string;
  survey: Survey;
  /** The chance that fills the chart's height. */
  tallest: string;
}

function Chances({ title, survey, tallest }: ChancesProps) {
  const { probabilities, fair } = survey.answer;
  const summary = [...new Set(probabilities.map((one) => one.probability))]
    .map((chance) => {
      const choices = probabilities.filter((one) => one.probability === chance).length;
      return `${choices} choices have the chance ${chance}`;
    })
    .join(', and ');
  return (
    <Card title={title}>
      <div class="draw-chances" role="img" aria-label={`One bar for each choice. ${summary}.`}>
        {probabilities.map(({ outcome, probability }) => (
          <span
            key={outcome.join()}
            class={probability === tallest ? 'favoured' : ''}
            style={{ '--height': approximately(probability) / approximately(tallest) }}
          />
        ))}
      </div>
      <p>
        <strong>{fair ? 'Fair:' : 'Not fair:'}</strong> {summary}.
      </p>
    </Card>
  );
}

export function StartingOver() {
  const fair = useSurvey('fair');
  const misread = useSurvey('misread');
  const { most, least } = misread?.answer ?? {};
  return (
    <>
      <p class="lead">
        You flip four heads, and then three more that are all alike. The rules say to start over. A
        friend offers a shortcut: keep the four heads, and flip only the last three again.
      </p>
      {fair && misread && most && least && (
        <Question
          id="q"
          prompt="Is the draw still fair with that shortcut?"
          picture={
            <div class="draw-stage draw-shortcut">
              <p>
                <Flips flips="HHHH" /> keep these
              </p>
              <p>
                <Flips flips="TTT" /> flip these again
              </p>
            </div>
          }
          choices={[
            {
              label: 'Yes, it is fair',
              why: 'The new flips are as random as any, but they can only lead to the few choices that begin with four heads.',
            },
            {
              label: 'No, it is not',
              right: true,
              why: 'The choices that begin with four heads get a second chance, and the rest do not.',
            },
          ]}
        >
          <Columns>
            <Chances title="From the very beginning" survey={fair} tallest={most.probability} />
            <Chances title="With the shortcut" survey={misread} tallest={most.probability} />
          </Columns>
          <p>
            Each bar is one choice, and its height is that choice's exact chance. The shortcut
            shares the spare results among the choices of two whole pairs, such as{' '}
            {inWords(most.outcome)}. It would take thousands of draws to notice, which is why a
            procedure is checked by counting and not by trying it.
          </p>
        </Question>
      )}
    </>
  );
}

import type { Survey } from '../../engine';
import { href, useLinked } from '../../link';
import { Question, Stage, Term } from '../../ui';
import { Board } from '../Board';
import { Flips } from '../Flips';
import { resultInWords, ResultsGrid } from '../ResultsGrid';
import { useSurvey } from '../survey';

function Explorer({ survey }: { survey: Survey }) {
  const [flips, setFlips] = useLinked('flips', 'HTTHHTH');
  const picked = survey.tries.find((one) => one.flips === flips);
  return (
    <Stage>
      <div class="draw-explorer">
        <ResultsGrid survey={survey} picked={flips} onPick={setFlips} />
        {picked && (
          <div class="draw-picked">
            <Flips flips={picked.flips} />
            <Board rows={survey.board} taken={picked.taken} />
            <strong>{picked.restarts ? 'Start over' : resultInWords(picked)}</strong>
            <a href={href('draw', 'flip', { flips })}>Follow these flips</a>
          </div>
        )}
      </div>
    </Stage>
  );
}

export function EveryResult() {
  const survey = useSurvey('fair');
  if (!survey) return null;
  const choices = survey.answer.outcomes;
  const results = survey.tries.length;
  const spare = survey.tries.filter((one) => one.restarts).length;
  return (
    <>
      <p class="lead">
        There are {choices} ways to choose four of nine. Seven flips can fall in {results} ways, all
        equally likely. Give each choice one of them, and {spare} are left over.
      </p>
      <Question
        id="q"
        prompt={`What should the ${spare} spare results do?`}
        picture={
          <div
            class="draw-tally"
            role="img"
            aria-label={`${results} results, ${spare} of them spare`}
          >
            {survey.tries.map((one, index) => (
              <span key={one.flips} class={index < results - spare ? '' : 'spare'} />
            ))}
          </div>
        }
        choices={[
          {
            label: 'Give a choice too',
            why: 'Those choices would then be twice as likely as the others.',
          },
          {
            label: 'Call for an eighth flip',
            why: `That only doubles them: still too few to share among ${choices} choices.`,
          },
          {
            label: 'Start the draw over',
            right: true,
            why: 'A new try treats every choice alike again, so nobody gains.',
          },
        ]}
      >
        <p>
          Here are all {results}, each with its markers. No two choices are the same. Pick one to
          see it.
        </p>
        <Explorer survey={survey} />
        <Term name="Exactly fair">
          Every choice has the very same chance, here {survey.answer.probabilities[0]?.probability}.
          The first try finishes {survey.answer.first_try.replace('/', ' times in ')}.
        </Term>
      </Question>
    </>
  );
}

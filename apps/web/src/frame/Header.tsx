import { currentFragment, hrefAsLeft, usePlace } from '../link';
import { store, stored } from '../link/kept';
import type { Part } from '../part';
import { Icon, SaveButton, ShareButton } from '../ui';
import { OpenButton } from './Open';

function ShareAndSave() {
  const { part, screen, tickets } = usePlace();
  return (
    <>
      <ShareButton
        kind="quiet"
        fragment={currentFragment}
        name={`coinwise-${part}-${screen}`}
        holds={
          tickets.size === 0
            ? 'They get this screen just as it is now.'
            : 'They get this screen without its files, tables and secrets, so perhaps with no result.'
        }
      >
        <Icon name="link" />
        <span class="wide-only">Share</span>
      </ShareButton>
      <SaveButton kind="quiet" name={`my-${part}-${screen}`}>
        <Icon name="save" />
        <span class="wide-only">Save my work</span>
      </SaveButton>
    </>
  );
}

const { dataset } = document.documentElement;
const chosenTheme = stored('theme');
if (chosenTheme) dataset.theme = chosenTheme;

/** A projector often wants the other theme than its laptop has. */
function switchTheme() {
  const usual = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  dataset.theme = (dataset.theme ?? usual) === 'dark' ? 'light' : 'dark';
  store('theme', dataset.theme);
}

export function Header(props: { parts: Part[]; current: Part; onSkip: () => void }) {
  return (
    <header class="masthead">
      <button class="button skip" onClick={props.onSkip}>
        Skip to the content
      </button>
      <span class="brand">
        <span class="brand-coin" aria-hidden="true" />
        coinwise
      </span>
      <nav class="parts" aria-label="Parts">
        {props.parts.map((part) => (
          <a
            key={part.id}
            href={hrefAsLeft(part.id, part.home ?? part.lessons[0]?.id ?? '')}
            aria-current={part === props.current}
          >
            <strong>{part.name}</strong>
            <small>{part.tagline}</small>
          </a>
        ))}
      </nav>
      <div class="masthead-tools">
        <ShareAndSave />
        <OpenButton parts={props.parts} />
        <button class="button quiet" aria-label="Switch light and dark" onClick={switchTheme}>
          <Icon name="theme" />
        </button>
      </div>
    </header>
  );
}

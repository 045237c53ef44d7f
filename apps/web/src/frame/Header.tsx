import { currentLink, hrefAsLeft, usePlace } from '../link';
import { store, stored } from '../link/kept';
import type { Part } from '../part';
import { CopyButton, Icon } from '../ui';

function CopyLink() {
  const isWhole = usePlace().tickets.size === 0;
  return (
    <CopyButton
      kind="quiet"
      text={currentLink}
      done={
        isWhole
          ? 'Link copied. It opens this screen just as it is now.'
          : 'Link copied, without what is private or too long. Files and tables stay in this tab.'
      }
    >
      <Icon name="link" />
      <span class="wide-only">Copy link</span>
    </CopyButton>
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
        <CopyLink />
        <button class="button quiet" aria-label="Switch light and dark" onClick={switchTheme}>
          <Icon name="theme" />
        </button>
      </div>
    </header>
  );
}

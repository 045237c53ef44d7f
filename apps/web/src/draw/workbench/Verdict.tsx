// A checker's yes or no, as a headline that a screen reader announces.
import type { ComponentChildren } from 'preact';
import { Icon, Status, type Tone } from '../../ui';

export function Verdict({ tone, children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <Status>
      {tone && (
        <p class={`draw-verdict ${tone}`}>
          <Icon name={tone} /> {children}
        </p>
      )}
    </Status>
  );
}

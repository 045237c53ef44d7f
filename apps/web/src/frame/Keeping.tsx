// What the visitor is told when something of theirs is gone, or could go.
import { useLayoutEffect } from 'preact/hooks';
import { bringBack, dismissDiscards, usePlace } from '../link/place';
import { Button, Icon, Note } from '../ui';

export function NotKept() {
  const { missing, lastsReload } = usePlace();
  if (missing.length > 0) {
    return (
      <Note tone="bad" title="Part of this screen is missing.">
        It was too large or too private for the link, and this tab does not have it. Give it again,
        or go back to the tab where it was made.
      </Note>
    );
  }
  if (lastsReload) return null;
  return (
    <Note title="This is too large for the tab to keep.">
      After a reload the page will ask for it again.
    </Note>
  );
}

export function Discarded() {
  const { discarded } = usePlace();
  // So that the bar never covers the end of the page.
  useLayoutEffect(() => {
    document.body.toggleAttribute('data-discarded', discarded !== undefined);
  }, [discarded]);
  return (
    <div class="toast discarded" role="status">
      {discarded !== undefined && (
        <>
          <span>{discarded}</span>
          <Button onClick={bringBack}>Bring it back</Button>
          <button class="button" aria-label="Dismiss" onClick={dismissDiscards}>
            <Icon name="bad" />
          </button>
        </>
      )}
    </div>
  );
}

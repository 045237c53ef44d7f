// Secret Santa on paper. A browser shows what it is about to print, and an organiser folds what
// comes out, so no line holds a pair: a slip has a receiver and a code, and a list has each giver's
// code. Like a giver's link, that stops a glance and not a search.
import { render } from 'preact';

// The pattern lies against the folded name, so that it cannot be read through the paper.
const style = `
body { font: 12pt/1.4 sans-serif; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; }
tr { break-inside: avoid; }
td { overflow-wrap: anywhere; }
small { display: block; font-weight: normal; }
.slips td { height: 26mm; border-block: 1px dashed #000; text-align: center; font-size: 1.3em;
  font-weight: bold; }
.slips td:nth-child(2) { border-right: 2px dotted #000; print-color-adjust: exact;
  -webkit-print-color-adjust: exact;
  background: repeating-linear-gradient(45deg, #444 0 2px, transparent 2px 5px),
    repeating-linear-gradient(-45deg, #444 0 2px, transparent 2px 5px); }
.givers { break-before: page; }
.givers td { padding: 0.4em 0; border-bottom: 1px solid #999; }`;

/** Long enough that nobody recalls one, and in no order that the names have. */
function freshCodes(count: number) {
  const least = count > 1000 ? 1_000_000 : 10_000;
  const codes = new Set<number>();
  while (codes.size < count) {
    const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
    codes.add(least + (bits % (9 * least)));
  }
  return [...codes];
}

export function slipsPage(pairs: string[][]) {
  const codes = freshCodes(pairs.length);
  const rows = pairs.map(([giver, receiver], index) => ({
    giver,
    receiver,
    code: codes[index] ?? 0,
  }));
  const page = document.implementation.createHTMLDocument('Secret Santa');
  page.head.appendChild(page.createElement('style')).textContent = style;
  render(
    <>
      <p>
        Print every page, on one side. Fold the right third over the pattern on the dotted line,
        then cut along the dashed lines and staple each slip. Only then turn to the list at the end,
        and hand the slips out by their codes.
      </p>
      <table class="slips">
        {rows
          .toSorted((a, b) => a.code - b.code)
          .map(({ code, receiver }) => (
            <tr key={code}>
              <td>
                <small>Slip</small> {code}
              </td>
              <td />
              <td>
                <small>You give to</small> <bdi>{receiver}</bdi>
              </td>
            </tr>
          ))}
      </table>
      <div class="givers">
        <h2>Who gets which slip</h2>
        <table>
          {rows.map(({ code, giver }) => (
            <tr key={code}>
              <td>
                <bdi>{giver}</bdi>
              </td>
              <td>Slip {code}</td>
            </tr>
          ))}
        </table>
      </div>
    </>,
    page.body,
  );
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

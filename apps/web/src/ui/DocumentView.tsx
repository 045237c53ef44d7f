// Draws the same documents that the command line prints.
import { useMemo } from 'preact/hooks';
import type { Block } from '../engine';
import { Scroller } from './pieces';
import { grouped } from './words';

/** More rows or items than this would freeze the page. */
const mostRows = 2000;

/** As an image, an SVG can run no script and touch nothing else on the page. */
export function Picture({ svg }: { svg: string }) {
  const [source, title] = useMemo(() => {
    const head = `${svg.slice(0, svg.indexOf('</title>'))}</title></svg>`;
    const { documentElement } = new DOMParser().parseFromString(head, 'image/svg+xml');
    return [`data:image/svg+xml,${encodeURIComponent(svg)}`, documentElement.textContent.trim()];
  }, [svg]);
  return (
    <Scroller label="Picture">
      <img class="picture" src={source} alt={title} />
    </Scroller>
  );
}

function Table({ header, align, rows }: Extract<Block, { kind: 'table' }>) {
  const side = (column: number) => (align[column] === 'r' ? 'right' : undefined);
  return (
    <Scroller label="Table">
      <table>
        {header.length > 0 && (
          <thead>
            <tr>
              {header.map((cell, column) =>
                cell === '' ? (
                  <td key={column} />
                ) : (
                  <th key={column} scope="col" class={side(column)}>
                    {cell}
                  </th>
                ),
              )}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.slice(0, mostRows).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} class={side(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

const Omitted = ({ of }: { of: unknown[] }) =>
  of.length > mostRows ? (
    <p class="muted">
      These are the first {grouped(mostRows)} of {grouped(of.length)}.
    </p>
  ) : null;

/** In groups, to be compared by eye. A copy of it has no spaces. */
export const Fingerprint = ({ digits }: { digits: string }) => (
  <p class="fingerprint">
    {digits.match(/.{1,8}/g)?.map((group, index) => (
      <span key={index}>{group}</span>
    ))}
  </p>
);

function BlockView({ block }: { block: Block }) {
  switch (block.kind) {
    case 'heading':
      return <h2>{block.text}</h2>;
    case 'paragraph':
      return <p>{block.text}</p>;
    case 'picture':
      return <Picture svg={block.text} />;
    case 'listing':
      if (/^[\da-f]{64}\s*$/.test(block.text)) return <Fingerprint digits={block.text.trim()} />;
      // An address must be read whole.
      if (!block.text.includes(' ')) return <pre class="unbroken">{block.text.trim()}</pre>;
      return (
        <Scroller label="Listing">
          <pre>{block.text}</pre>
        </Scroller>
      );
    case 'table':
      return (
        <>
          <Table {...block} />
          <Omitted of={block.rows} />
        </>
      );
    case 'list': {
      const List = block.numbered ? 'ol' : 'ul';
      return (
        <>
          <List>
            {block.items.slice(0, mostRows).map((item, index) => (
              <li key={index}>{item}</li>
            ))}
          </List>
          <Omitted of={block.items} />
        </>
      );
    }
  }
}

export const DocumentView = ({ blocks }: { blocks: Block[] }) => (
  <div class="document">
    {blocks.map((block, index) => (
      <BlockView key={index} block={block} />
    ))}
  </div>
);

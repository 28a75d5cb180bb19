import { diffWordsWithSpace } from 'diff';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Fact, Passage } from '../../engine/battle/correction/compare.ts';

/** Past this many edits two lines are different lines, and marks would only clutter them. */
const MOST_EDITS = 30;

/** `text`, with the words marked that `other` lacks. */
function marked(text: string, other: string | undefined): ReactNode {
  const words =
    other === undefined ? undefined : diffWordsWithSpace(other, text, { maxEditLength: MOST_EDITS });
  return (
    words?.map(({ added, removed, value }, index) =>
      added ? <b key={index}>{value}</b> : !removed && value,
    ) ?? text
  );
}

interface FactsProps {
  facts: readonly Fact[];
  /** The other side. Its lines are taken to answer to these when there are as many. */
  against?: readonly Fact[];
  as: 'del' | 'ins' | 'div';
}

function Facts({ facts, against = [], as: Mark }: FactsProps): ReactNode {
  return facts.map(({ text, secret }, index) => (
    <Mark key={index} className="fact">
      {secret && <Lock role="img" aria-label="Secret" />}{' '}
      {marked(text, against.length === facts.length ? against[index]?.text : undefined)}
    </Mark>
  ));
}

function Unchanged({ facts }: { facts: readonly Fact[] }): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <td colSpan={2} className="muted">
      {isShown ? (
        <Facts facts={facts} as="div" />
      ) : (
        <button type="button" className="unchanged small" onClick={() => setShown(true)}>
          {facts.length} unchanged {facts.length === 1 ? 'line' : 'lines'}
        </button>
      )}
    </td>
  );
}

export interface BeforeAndAfterProps {
  passages: readonly Passage[];
  headings: [before: string, after: string];
}

export function BeforeAndAfter({ passages, headings }: BeforeAndAfterProps): ReactNode {
  return (
    <table className="before-and-after">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {passages.map(({ changed, before, after }, index) => (
          <tr key={index}>
            {changed ? (
              <>
                <td>
                  <Facts facts={before} against={after} as="del" />
                </td>
                <td>
                  <Facts facts={after} against={before} as="ins" />
                </td>
              </>
            ) : (
              <Unchanged facts={before} />
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

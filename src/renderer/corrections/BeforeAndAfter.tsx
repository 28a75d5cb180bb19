import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Fact, Passage } from '../../engine/battle/correction/compare.ts';

function Facts({ facts, as: Mark }: { facts: readonly Fact[]; as: 'del' | 'ins' | 'div' }): ReactNode {
  return facts.map(({ text, secret }, index) => (
    <Mark key={index} className="fact">
      {secret && <Lock role="img" aria-label="Secret" />} {text}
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
                  <Facts facts={before} as="del" />
                </td>
                <td>
                  <Facts facts={after} as="ins" />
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

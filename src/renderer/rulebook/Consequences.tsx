import { CircleCheck, RotateCcw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RulebookView } from '../../engine/library/document-view.ts';
import type { Setting } from '../../engine/library/house-rules.ts';
import { isFields, type Fields } from '../forms/shape.ts';
import { IconButton } from '../ui/index.ts';

function withValueAt(fields: unknown, [step, ...rest]: Setting['path'], value: unknown): unknown {
  if (step === undefined) return value;
  const inner = isFields(fields) ? fields : {};
  return { ...inner, [step]: withValueAt(inner[step], rest, value) };
}

export function examplesSummary({ examples }: RulebookView): string {
  const changed = examples.filter(({ expected, actual }) => expected !== actual).length;
  return changed === 0
    ? `All ${examples.length} come out as printed`
    : `${changed} of ${examples.length} now come out differently`;
}

/** What a rulebook changes: its settings against the default, and the forum's worked examples under it. */
export function Consequences({
  view,
  onChange,
}: {
  view: RulebookView;
  onChange: (fields: Fields) => void;
}): ReactNode {
  const examples = view.examples.map((example) => ({
    ...example,
    holds: example.expected === example.actual,
  }));
  return (
    <div className="stack consequences">
      <section aria-label="Differences from the default">
        <h2>Differences from the default</h2>
        {view.changes.length === 0 && <p className="muted">None yet. Whatever you change is listed here.</p>}
        <ul className="consequence-list">
          {view.changes.map(({ path, titles, now, byDefault, defaultValue }) => (
            <li key={path.join('/')}>
              <div className="grow">
                <p className="muted small">{titles.join(' · ')}</p>
                <p>
                  <del className="muted">{byDefault}</del> → <strong>{now}</strong>
                </p>
              </div>
              <IconButton
                size="small"
                icon={RotateCcw}
                label={`Put ${titles.join(', ')} back to the default`}
                disabled={!view.typed}
                onClick={() => onChange(withValueAt(view.typed, path, defaultValue) as Fields)}
              />
            </li>
          ))}
        </ul>
      </section>
      <section aria-label="Worked examples">
        <h2>The forum's worked examples</h2>
        <p className="muted">{examplesSummary(view)}.</p>
        <ul className="consequence-list">
          {examples
            .toSorted((a, b) => Number(a.holds) - Number(b.holds))
            .map(({ title, expected, actual, holds }) => (
              <li key={title} data-tone={holds ? 'good' : 'warning'}>
                {holds ? <CircleCheck aria-hidden /> : <TriangleAlert aria-hidden />}
                <div className="grow">
                  <p className="muted small">{title}</p>
                  <p className="numbers">
                    {holds ? (
                      actual
                    ) : (
                      <>
                        <del className="muted">{expected}</del> → <strong>{actual}</strong>
                      </>
                    )}
                  </p>
                </div>
              </li>
            ))}
        </ul>
      </section>
    </div>
  );
}

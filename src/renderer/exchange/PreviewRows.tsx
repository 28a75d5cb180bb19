import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FieldChange } from '../../engine/exchange/changes.ts';
import type { Outcome } from '../../engine/exchange/review.ts';
import type { Preview, PreviewRow } from '../../main/api/exchange/preview.ts';
import { unwrap } from '../api.ts';
import { useAnswer } from '../library/library-state.ts';
import { Chip, IconButton, Notice, Tabs, type Tone } from '../ui/index.ts';
import { runApi } from './routes.ts';

const PAGE = 100;

const TABS: { outcome: Outcome; label: string; tone: Tone }[] = [
  { outcome: 'faulty', label: 'Faulty', tone: 'danger' },
  { outcome: 'new', label: 'New', tone: 'good' },
  { outcome: 'changed', label: 'Changed', tone: 'info' },
  { outcome: 'unchanged', label: 'Unchanged', tone: 'plain' },
  { outcome: 'skipped', label: 'Skipped', tone: 'warning' },
];

export function Changes({ changes }: { changes: readonly FieldChange[] }): ReactNode {
  return changes.map(({ field, before, after }) => (
    <p key={field} className="import-change">
      <span className="muted">{field}:</span> <del>{before || 'blank'}</del> → <ins>{after || 'blank'}</ins>
    </p>
  ));
}

function Row({ at, name, summary, changes, problems }: PreviewRow): ReactNode {
  return (
    <tr>
      <td className="muted numbers">{at}</td>
      <th scope="row">{name}</th>
      <td>
        {changes.length > 0 ? <Changes changes={changes} /> : summary.map((line) => <p key={line}>{line}</p>)}
        {problems.map(({ severity, column, message }, index) => (
          <p key={index} className="import-problem" data-severity={severity}>
            {column !== null && <strong>{column}: </strong>}
            {message}
          </p>
        ))}
      </td>
    </tr>
  );
}

interface Props extends Pick<Preview, 'counts'> {
  id: string;
  run: string;
  unit: string;
}

export function PreviewRows({ id, run, counts, unit }: Props): ReactNode {
  const tabs = TABS.filter(({ outcome }) => counts[outcome] > 0);
  const [{ outcome, from }, setPage] = useState({ outcome: tabs[0]?.outcome ?? 'new', from: 0 });
  const { value: rows, failure } = useAnswer([run, outcome, from], () =>
    unwrap(runApi.rows.$post({ param: { id, run }, json: { outcome, from, count: PAGE } })),
  );
  const total = counts[outcome];
  const pager = total > PAGE && (
    <div className="row">
      <span className="muted small numbers">
        {from + 1}–{Math.min(from + PAGE, total)}
      </span>
      <IconButton
        size="small"
        icon={ChevronLeft}
        label="Earlier rows"
        disabled={from === 0}
        onClick={() => setPage({ outcome, from: from - PAGE })}
      />
      <IconButton
        size="small"
        icon={ChevronRight}
        label="Later rows"
        disabled={from + PAGE >= total}
        onClick={() => setPage({ outcome, from: from + PAGE })}
      />
    </div>
  );
  return (
    <Tabs
      label="What would become of the rows"
      className="import-rows"
      value={outcome}
      actions={pager}
      onChange={(next) => setPage({ outcome: next, from: 0 })}
      tabs={tabs.map(({ outcome: value, label, tone }) => ({
        value,
        label: (
          <>
            {label} <Chip tone={tone}>{counts[value].toLocaleString('en')}</Chip>
          </>
        ),
      }))}
    >
      {failure && <Notice tone="danger">{failure}</Notice>}
      <table className="table">
        <thead>
          <tr>
            <th>{unit}</th>
            <th>Name</th>
            <th>{outcome === 'faulty' ? 'What to mend' : 'How it is read'}</th>
          </tr>
        </thead>
        <tbody>
          {rows?.map((row, index) => (
            <Row key={index} {...row} />
          ))}
        </tbody>
      </table>
    </Tabs>
  );
}

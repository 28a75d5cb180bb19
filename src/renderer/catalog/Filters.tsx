import type { ReactNode } from 'react';
import type { FilledColumn, Query } from '../../engine/library/search.ts';
import './Filters.css';

interface Props {
  columns: FilledColumn[];
  query: Query;
  /** False on a tab that settles for itself which entries it lists. */
  byOrigin: boolean;
  onChange: (query: Query) => void;
}

export function Filters({ columns, query, byOrigin, onChange }: Props): ReactNode {
  function filter(key: string, word: string): void {
    // Another kind has other columns, and a filter on one that has gone could not be taken off.
    const kept = Object.entries(key === 'kind' ? {} : query.filters).filter(([other]) => other !== key);
    onChange({ ...query, filters: Object.fromEntries(word === '' ? kept : [...kept, [key, word]]) });
  }
  return (
    <div className="row wrap catalog-filters">
      {columns.map(({ key, title, choices }) => {
        const chosen = query.filters[key] ?? '';
        return (
          <select
            key={key}
            aria-label={`Filter by ${title.toLowerCase()}`}
            data-set={chosen !== ''}
            value={chosen}
            onChange={(event) => filter(key, event.target.value)}
          >
            <option value="">{title}: any</option>
            {[...new Set([...choices, chosen])].filter(Boolean).map((word) => (
              <option key={word}>{word}</option>
            ))}
          </select>
        );
      })}
      {byOrigin && (
        <select
          aria-label="Filter by origin"
          data-set={query.among !== 'all'}
          value={query.among}
          onChange={(event) => onChange({ ...query, among: event.target.value as Query['among'] })}
        >
          <option value="all">Ours and examples</option>
          <option value="own">Ours only</option>
          <option value="examples">Examples only</option>
        </select>
      )}
    </div>
  );
}

import { useState, type ReactNode } from 'react';
import type { Choices, Opened } from '../../main/api/exchange/imports.ts';
import type { Preview } from '../../main/api/exchange/preview.ts';
import { entryCount } from '../catalog/entry-count.ts';
import { useJob, useJobAnswer } from '../jobs/use-job.ts';
import { inTurn } from '../library/library-state.ts';
import {
  Button,
  Dialog,
  isCancelled,
  messageOf,
  Notice,
  ProgressBar,
  TickBox,
  toast,
  toastError,
} from '../ui/index.ts';
import { ColumnMapping } from './ColumnMapping.tsx';
import { Changes, PreviewRows } from './PreviewRows.tsx';
import { importApi, runApi } from './routes.ts';

const UNSAID: Choices = { table: 0, columns: [], kind: null, usual: {}, decimal: null, withRulebook: true };

interface Props {
  opened: Opened;
  onBack: () => void;
  onImported: () => void;
  onClose: () => void;
}

/** "3 entries and the rulebook". Empty when there is nothing to store. */
function whatIsStored({ counts, rulebook }: Preview): string {
  const count = counts.new + counts.changed;
  return [count > 0 && entryCount(count), rulebook && 'the rulebook'].filter(Boolean).join(' and ');
}

function PackRulebook({
  rulebook,
  taken,
  onChange,
}: {
  rulebook: Preview['rulebook'];
  taken: boolean;
  onChange: (taken: boolean) => void;
}): ReactNode {
  return (
    <section className="stack import-side" aria-label="Rulebook">
      <h3>Rulebook</h3>
      {taken && !rulebook ? (
        <p className="muted">The pack has the same rules as you.</p>
      ) : (
        <TickBox label="Use the pack's rulebook for new battles" checked={taken} onChange={onChange} />
      )}
      {rulebook && (
        <>
          <p className="muted">It is stored as {rulebook.name}. Battles under way keep their rules.</p>
          <Changes changes={rulebook.changes} />
        </>
      )}
    </section>
  );
}

export function PreviewDialog({ opened, onBack, onImported, onClose }: Props): ReactNode {
  const { id, name, tables } = opened;
  const [choices, setChoices] = useState(UNSAID);
  const [storing, setStoring] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  // Each attempt to store may change the catalog, or find it changed.
  const [attempts, setAttempts] = useState(0);
  const {
    value: shown,
    failure,
    current,
    progress: checking,
  } = useJobAnswer([choices, attempts], (named) =>
    importApi.runs.$post({ param: { id }, json: choices }, named),
  );
  const job = useJob();
  const stored = shown ? whatIsStored(shown.preview) : '';
  const faulty = shown?.preview.counts.faulty ?? 0;

  function choose(next: Partial<Choices>): void {
    if (storing) return;
    setRefusal(null);
    setChoices({ ...choices, ...next });
  }
  async function store(run: string): Promise<void> {
    setStoring(true);
    setRefusal(null);
    try {
      await inTurn(() => job.run((named) => runApi.store.$post({ param: { id, run } }, named)));
      toast(`Imported ${stored}. One Undo takes it all back.`);
      onImported();
      // The other sheets may be wanted too.
      if (tables.length <= 1) return onClose();
    } catch (error) {
      if (isCancelled(error)) toastError(error);
      else setRefusal(messageOf(error));
    }
    setAttempts(attempts + 1);
    setStoring(false);
  }

  const problem = failure ?? refusal;
  const footer = (
    <>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button disabled={storing} onClick={onBack}>
        Back
      </Button>
      <div className="row grow">
        {checking && <ProgressBar label="Checking the rows" share={checking.share} />}
        {job.progress && <ProgressBar label="Storing" share={job.progress.share} />}
      </div>
      <Button onClick={storing ? job.cancel : onClose}>
        {tables.length > 1 && !storing ? 'Close' : 'Cancel'}
      </Button>
      <Button
        variant="primary"
        disabled={!current || stored === '' || storing}
        onClick={() => shown && void store(shown.run)}
      >
        {!shown
          ? 'Import'
          : stored === ''
            ? 'Nothing to import'
            : `Import ${stored}${faulty > 0 ? `, leaving out ${faulty.toLocaleString('en')} faulty` : ''}`}
      </Button>
    </>
  );
  return (
    <Dialog title={`Preview: ${name}`} size="large" {...{ footer, onClose }}>
      {shown ? (
        <div className="import-preview">
          {shown.preview.table ? (
            <ColumnMapping
              table={shown.preview.table}
              ambiguous={shown.preview.ambiguous}
              {...{ tables, choices }}
              onChange={choose}
            />
          ) : (
            <PackRulebook
              rulebook={shown.preview.rulebook}
              taken={choices.withRulebook}
              onChange={(withRulebook) => choose({ withRulebook })}
            />
          )}
          <PreviewRows
            key={shown.run}
            id={id}
            run={shown.run}
            counts={shown.preview.counts}
            unit={shown.preview.table?.unit ?? 'Item'}
          />
        </div>
      ) : (
        !failure && <div className="import-preview" />
      )}
    </Dialog>
  );
}

import { Copy, Plus, Trash2, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { unwrap } from '../api.ts';
import { useCommands } from '../app/commands.ts';
import { hrefOf, navigate, useRoute } from '../app/route.ts';
import { DocumentTabs, type FormTab } from '../library/DocumentTabs.tsx';
import { act } from '../library/library-history.ts';
import { libraryApi, useAnswer } from '../library/library-state.ts';
import { LibraryFrame } from '../library/LibraryFrame.tsx';
import { useDocument } from '../library/use-document.ts';
import { PasteSheet } from '../exchange/PasteSheet.tsx';
import { SchemaForm } from '../forms/SchemaForm.tsx';
import type { Fields } from '../forms/shape.ts';
import { Figures } from '../forms/SheetForm.tsx';
import { Button, Chip, EmptyState, ErrorBoundary, Notice, Split } from '../ui/index.ts';
import { CharacterDialog, useBattleFields } from './CharacterDialog.tsx';
import './roster.css';

function CharacterEditor({
  forumId,
  id,
  onDuplicate,
}: {
  forumId: string;
  id: string;
  onDuplicate: (sheet: Fields) => void;
}): ReactNode {
  const document = useDocument(forumId, 'character', id);
  const { view, failure } = document;
  const battleFields = useBattleFields(forumId);
  if (!view) return failure && <Notice tone="danger">{failure}</Notice>;
  const form: FormTab = {
    label: 'Form',
    draw: (schema, typed) => (
      <>
        <PasteSheet forumId={forumId} value={typed} hidden={battleFields} onChange={document.fillForm} />
        <Figures figures={view.figures} />
        <SchemaForm
          {...{ schema, forumId }}
          value={typed}
          problems={view.problems}
          onChange={document.fillForm}
        />
      </>
    ),
  };
  return (
    <>
      <header className="row document-head">
        <h2 className="grow truncate">{view.name}</h2>
        <Button
          size="small"
          icon={Copy}
          disabled={!view.typed}
          onClick={() => onDuplicate({ ...view.typed, name: `${view.name} copy` })}
        >
          Duplicate
        </Button>
        <Button
          size="small"
          icon={Trash2}
          onClick={() => act(forumId, { type: 'remove', id }, `${view.name} is in the bin.`)}
        >
          Remove
        </Button>
      </header>
      <DocumentTabs
        document={document}
        view={view}
        forms={[form]}
        footer={
          <p className="muted small">
            A battle takes a copy of the sheet, so changes here leave running battles alone.
          </p>
        }
      />
    </>
  );
}

function Roster({ forumId }: { forumId: string }): ReactNode {
  const [wanted] = useRoute().rest;
  const [sought, setSought] = useState('');
  const [adding, setAdding] = useState<Fields | null>(null);
  const { value: roster, failure } = useAnswer(forumId, () =>
    unwrap(libraryApi.roster.$get({ param: { forumId } })),
  );
  // Renaming reorders the list, and must not put another character under the editor's hands.
  const [firstId, setFirstId] = useState<string | undefined>();
  const open =
    roster?.find(({ id }) => id === wanted) ?? roster?.find(({ id }) => id === firstId) ?? roster?.[0];
  if (open && open.id !== firstId) setFirstId(open.id);
  useCommands([{ group: 'Roster', label: 'Add a character', keys: ['N'], run: () => setAdding({}) }]);
  if (!roster) return failure && <Notice tone="danger">{failure}</Notice>;

  const found = roster.filter(({ sheet }) =>
    `${sheet.name} ${sheet.player ?? ''}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding({})}>
      New character
    </Button>
  );
  return (
    <>
      {open ? (
        <Split id="roster-page" size={320} minSizes={[260, 420]}>
          <div className="library-side">
            <div className="row">
              <h1 className="grow">Roster</h1>
              {add}
            </div>
            <input
              type="search"
              aria-label="Search the roster"
              placeholder="Search characters and players"
              value={sought}
              onChange={(event) => setSought(event.target.value)}
            />
            <ul className="roster-list" aria-label="Characters">
              {found.map(({ id, sheet, hasDraft }) => (
                <li key={id}>
                  <a className="row" href={hrefOf('roster', id)} aria-current={id === open.id}>
                    <strong className="truncate">{sheet.name}</strong>
                    <span className="muted grow truncate">{sheet.player}</span>
                    {hasDraft && <Chip tone="warning">draft</Chip>}
                  </a>
                </li>
              ))}
              {found.length === 0 && <li className="muted">Nobody matches. Try fewer letters.</li>}
            </ul>
          </div>
          <div className="library-main roster-editor">
            <ErrorBoundary key={open.id} name="This character">
              <CharacterEditor forumId={forumId} id={open.id} onDuplicate={setAdding} />
            </ErrorBoundary>
          </div>
        </Split>
      ) : (
        <EmptyState icon={Users} title="Nobody is on the roster yet" actions={add}>
          Enter a character once, with their jutsu and gear, and pick them for any battle.
        </EmptyState>
      )}
      {adding && (
        <CharacterDialog
          forumId={forumId}
          like={adding}
          onClose={() => setAdding(null)}
          onCreated={(id) => navigate('roster', id)}
        />
      )}
    </>
  );
}

export function RosterPage(): ReactNode {
  return <LibraryFrame page={Roster} />;
}

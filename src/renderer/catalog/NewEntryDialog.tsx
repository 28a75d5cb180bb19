import { useState, type ReactNode } from 'react';
import type { EntryCheck } from '../../engine/library/document-view.ts';
import type { FormSchema } from '../../engine/library/form-schema.ts';
import { unwrap } from '../api.ts';
import { hasError } from '../forms/Problems.tsx';
import { SchemaForm } from '../forms/SchemaForm.tsx';
import { startingValue, type Fields } from '../forms/shape.ts';
import { FormDialog } from '../ui/index.ts';
import { editLibrary, libraryApi, useAnswer, useSchemas } from '../library/library-state.ts';
import '../library/library.css';

export interface NewEntryDialogProps {
  forumId: string;
  /** The words of an order, or of a search, that found nothing. */
  name?: string;
  /** The kind to start on, as the table words it. */
  kind?: string;
  /** The entry to start from, for a duplicate. */
  like?: Fields;
  onClose: () => void;
  onCreated?: (name: string, id: string) => void;
}

function Filling({
  forumId,
  name = '',
  kind,
  like,
  onClose,
  onCreated,
  schema,
}: NewEntryDialogProps & { schema: FormSchema }): ReactNode {
  const ofKind = (schema.oneOf ?? schema.anyOf)?.find(
    ({ properties }) => Object.values(properties?.kind?.labels ?? {})[0] === kind,
  );
  const [entry, setEntry] = useState<Fields>({
    ...(like ?? (startingValue(ofKind ?? schema, schema) as Fields)),
    name,
  });
  const [tried, setTried] = useState(false);
  const check = (): Promise<EntryCheck> =>
    unwrap(libraryApi['entry-check'].$post({ param: { forumId }, json: { entry } }));
  const { value: checked } = useAnswer([forumId, entry], check);

  async function add(): Promise<void> {
    setTried(true);
    if (hasError((await check()).problems)) throw new Error('Put right what is marked in red, then add it.');
    const { id } = await editLibrary(forumId, { type: 'add-entry', entry });
    if (id !== null) onCreated?.(String(entry.name).trim(), id);
  }

  // Blanks are no fault until the editor has said that they are done.
  const problems = checked?.problems.filter(({ path }) => tried || entry[path[0] ?? ''] !== '');
  return (
    <FormDialog
      title="New catalog entry"
      size="medium"
      submitLabel="Add to the catalog"
      onClose={onClose}
      onSubmit={add}
    >
      <SchemaForm
        schema={schema}
        value={entry}
        onChange={setEntry}
        problems={problems}
        implied={checked?.implied}
        forumId={forumId}
      />
      {checked?.reading && <p className="reading">{checked.reading}</p>}
    </FormDialog>
  );
}

export function NewEntryDialog(props: NewEntryDialogProps): ReactNode {
  const schemas = useSchemas(props.forumId);
  return schemas && <Filling {...props} schema={schemas.entry} />;
}

import { FileUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Verification } from '../../engine/proof/verify.ts';
import { api, unwrap } from '../api.ts';
import { Button, chooseFile, Dialog, Field, messageOf, Notice } from '../ui/index.ts';
import { ProofResult } from './ProofResult.tsx';
import './CheckProofDialog.css';

type Answer = { checked: Verification; hashWasGiven: boolean } | { failure: string };

async function check(file: File, postedHash: string): Promise<Answer> {
  try {
    const json = { fileName: file.name, text: await file.text(), postedHash };
    return { checked: await unwrap(api.proof.check.$post({ json })), hashWasGiven: postedHash.trim() !== '' };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

export function CheckProofDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const [postedHash, setPostedHash] = useState('');
  const [answer, setAnswer] = useState<Answer | null>(null);

  useEffect(() => {
    let wanted = true;
    if (file) void check(file, postedHash).then((latest) => wanted && setAnswer(latest));
    return () => {
      wanted = false;
    };
  }, [file, postedHash]);

  return (
    <Dialog
      title="Check a dice proof"
      description="Works out every roll of a finished battle again, from the file that its moderator shared."
      size="medium"
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <div className="stack">
        <div className="row">
          <Button
            variant={file ? 'plain' : 'primary'}
            icon={FileUp}
            onClick={() => void chooseFile('.json,.txt').then((chosen) => chosen && setFile(chosen))}
          >
            Choose the proof file
          </Button>
          <span className="muted truncate">{file?.name}</span>
        </div>
        <Field
          label="Hash from the opening post"
          hint="It shows that the seed was fixed before the battle. You can paste the whole line."
        >
          <input
            value={postedHash}
            spellCheck={false}
            onChange={(event) => setPostedHash(event.target.value)}
          />
        </Field>
        {answer &&
          ('failure' in answer ? (
            <Notice tone="danger">{answer.failure}</Notice>
          ) : (
            <ProofResult {...answer} />
          ))}
      </div>
    </Dialog>
  );
}

import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { editor, MarkerSeverity, Uri } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import type { Problem } from '../../engine/core/refusal.ts';
import type { FormSchema } from '../../engine/library/form-schema.ts';
import { withHelp } from './schema-help.ts';

export { editor };

self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

const dark = matchMedia('(prefers-color-scheme: dark)');
const followTheme = (): void => editor.setTheme(dark.matches ? 'vs-dark' : 'vs');
dark.addEventListener('change', followTheme);
followTheme();

export const OPTIONS = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontSize: 12,
  fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--mono'),
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 6,
  folding: false,
  links: false,
  minimap: { enabled: false },
  padding: { top: 6, bottom: 6 },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 8, horizontalScrollbarSize: 8, alwaysConsumeMouseWheel: false },
  stickyScroll: { enabled: false },
  unicodeHighlight: { ambiguousCharacters: false },
  wordWrap: 'on',
  wrappingIndent: 'indent',
  quickSuggestions: { strings: true, other: true, comments: false },
  suggest: { showWords: false },
} satisfies editor.IEditorOptions;

const schemas: FormSchema[] = [];
let models = 0;

/** A model whose completion and hover follow `schema`. Faults other than in the JSON itself come from the back end. */
export function createModel(text: string, schema: FormSchema | null): editor.ITextModel {
  if (schema && !schemas.includes(schema)) schemas.push(schema);
  const folder = schema ? `schema-${schemas.indexOf(schema)}` : 'plain';
  if (registered !== schemas.length) register();
  const model = editor.createModel(text, 'json', Uri.parse(`inmemory://hantei/${folder}/${models++}.json`));
  model.updateOptions({ tabSize: 2 });
  return model;
}

let registered = -1;

function register(): void {
  registered = schemas.length;
  jsonDefaults.setDiagnosticsOptions({
    validate: true,
    allowComments: true,
    comments: 'ignore',
    trailingCommas: 'ignore',
    schemaValidation: 'ignore',
    enableSchemaRequest: false,
    schemas: schemas.map((schema, index) => ({
      uri: `inmemory://hantei/schemas/${index}`,
      fileMatch: [`schema-${index}/*.json`],
      schema: withHelp(schema),
    })),
  });
}

/** A problem marks its value or, for a field that is missing, the start of what should hold it. */
export function markProblems(model: editor.ITextModel, problems: readonly Problem[]): void {
  const tree = parseTree(model.getValue(), [], { allowTrailingComma: true });
  const markers = problems.map(({ severity, path, message }): editor.IMarkerData => {
    const nearest =
      path
        .map((_, cut) => tree && findNodeAtLocation(tree, path.slice(0, path.length - cut)))
        .find(Boolean) ?? tree;
    const key = nearest?.parent?.type === 'property' ? nearest.parent.children?.[0] : undefined;
    const from = (key ?? nearest)?.offset ?? 0;
    const to = nearest ? nearest.offset + (nearest.children ? 1 : nearest.length) : 1;
    const [start, end] = [model.getPositionAt(from), model.getPositionAt(to)];
    return {
      message,
      severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
      startLineNumber: start.lineNumber,
      startColumn: start.column,
      endLineNumber: end.lineNumber,
      endColumn: end.column,
    };
  });
  editor.setModelMarkers(model, 'hantei', markers);
}

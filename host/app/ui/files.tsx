import type { JSX } from 'preact';
import { decodeText } from '../../text/decode.ts';
import { explain } from '../../words/english.ts';

const MAX_BYTES = 50_000;

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

interface FileButtonProps {
  readonly label: string;
  /** What it throws or rejects with is a problem with the file. */
  onText(text: string, name: string): unknown;
  onProblem(message: string): void;
}

export function FileButton({ label, onText, onProblem }: FileButtonProps): JSX.Element {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    onProblem('');
    try {
      if (file.size > MAX_BYTES)
        throw new Error(`It is over ${MAX_BYTES / 1000} KB. Is it the right file?`);
      await onText(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
    } catch (error) {
      onProblem(`${file.name}: ${explain(error)}`);
    }
    // So that the same file can be chosen again once it has been mended.
    input.value = '';
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={({ currentTarget }) => read(currentTarget)} />
    </label>
  );
}

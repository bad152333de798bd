import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../language.ts';
import './licences.css';

/** Shows the notices that the build has put into the page. They are long, so they are drawn only when asked for. */
export function Licences(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="licences" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="faint">{t('licences')}</summary>
      {open && (
        <pre lang="en" translate={false}>
          {document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent}
        </pre>
      )}
    </details>
  );
}

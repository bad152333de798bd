import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../language.ts';
import { dropSecondTap } from './double-taps.ts';
import { Button } from './fields.tsx';
import { LanguagePicker } from './language-picker.tsx';
import './forms.css';
import './sheet.css';

interface SheetProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Stays in sight, however far the rest is scrolled. */
  readonly foot?: ComponentChildren;
  onClose(): void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Sheet({ title, children, foot, onClose }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dropSecondTap();
    return () => {
      dropSecondTap();
      queueMicrotask(() => opener?.focus());
    };
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby={id} onClose={onClose}>
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        <Button label={t('close')} onClick={onClose} />
        {/* The masthead's cannot be reached from a sheet. */}
        <LanguagePicker />
      </div>
      <div class="sheet-body">{children}</div>
      {foot && <div class="sheet-foot">{foot}</div>}
    </dialog>
  );
}

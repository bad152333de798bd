import type { JSX } from 'preact';
import { t } from '../language.ts';
import type { QrDrawing } from './qr-drawing.ts';
import './qr-code.css';

export function QrCode({ size, path }: QrDrawing): JSX.Element {
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img">
      <title>{t('invite-code')}</title>
      <path d={path} />
    </svg>
  );
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { menuTexts } from '../../i18n/texts';
import { linkForOthers } from '../../online/addresses';
import type { JoinFlow } from '../../online/join';
import { share } from '../../platform/share';
import { Button } from '../../ui/components/buttons';
import type { Needs } from '../services';
import { InlineCode } from './inline-code';

/** Black on white in every theme, which is what cameras read best. */
function QrCode({ link }: { link: string }): JSX.Element {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const rows = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, squares: rows.join('') };
  }, [link]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={menuTexts().online.qrCode}>
      <path d={squares} />
    </svg>
  );
}

export function InviteCard({
  navigation,
  code,
  joinFlow,
}: Needs<'navigation'> & { code: string; joinFlow: JoinFlow }): JSX.Element {
  const { online: texts, challenge } = menuTexts();
  const [isCopied, setCopied] = useState(false);
  const { server, onNetwork } = joinFlow.state();
  const link = server && linkForOthers({ code, server }, location.href, onNetwork);

  async function invite(): Promise<void> {
    const text = [texts.invitation(code), link].filter(Boolean).join('\n');
    const outcome = await share(text);
    setCopied(outcome === 'copied');
    if (outcome === 'manual') navigation.open({ kind: 'copy', text });
  }

  return (
    <div class="invitation">
      {link && <QrCode link={link} />}
      <div>
        <p>
          <span class="aside">{texts.code}</span>
          <strong class="room-code" translate={false}>
            {code}
          </strong>
        </p>
        {link && <Button icon="share" label={texts.invite} onClick={() => void invite()} />}
        <p class="aside" role="status">
          {link ? isCopied && challenge.linkCopied : <InlineCode text={texts.needsHost} />}
        </p>
      </div>
    </div>
  );
}

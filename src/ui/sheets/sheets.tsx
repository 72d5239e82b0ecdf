import type { JSX } from 'preact';
import type { ScreenProps, Sheet } from '../model';
import { BotTheatre } from '../theatre/bot-theatre';
import { ReplayTheatre } from '../theatre/replay-theatre';
import { ClassicOptionsSheet } from './classic-options';
import { CopySheet, PasteSheet } from './clipboard';
import { GameSheet } from './game-sheet';

export function SheetView({ sheet, ...props }: ScreenProps & { sheet: Sheet }): JSX.Element {
  switch (sheet.kind) {
    case 'options':
      return <ClassicOptionsSheet {...props} />;
    case 'game':
      return <GameSheet {...props} replay={sheet.replay} name={sheet.name} />;
    case 'watch':
      return <ReplayTheatre {...props} replay={sheet.replay} finaleFrom={sheet.finaleFrom} />;
    case 'bot':
      return <BotTheatre {...props} />;
    case 'paste':
      return <PasteSheet {...props} />;
    case 'copy':
      return <CopySheet {...props} text={sheet.text} />;
  }
}

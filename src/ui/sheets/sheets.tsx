import type { JSX } from 'preact';
import { LevelSheet } from '../campaign/level-sheet';
import { WorldMap } from '../campaign/world-map';
import { EraseSheet } from '../data/erase-sheet';
import { ImportSheet } from '../data/import-sheet';
import { Editor } from '../editor/editor';
import { OwnLevels } from '../editor/own-levels';
import type { ScreenProps, Sheet } from '../model';
import { OnlineSheet } from '../online/online-sheet';
import { BotTheatre } from '../theatre/bot-theatre';
import { ReplayTheatre } from '../theatre/replay-theatre';
import { VersusSheet } from '../together/versus-sheet';
import { ClassicOptionsSheet } from './classic-options';
import { CopySheet, PasteSheet } from './clipboard';
import { GameSheet } from './game-sheet';
import { KeysSheet } from './keys-sheet';

export function SheetView({ sheet, ...props }: ScreenProps & { sheet: Sheet }): JSX.Element | null {
  switch (sheet.kind) {
    case 'options':
      return <ClassicOptionsSheet {...props} />;
    case 'game':
      return <GameSheet {...props} replay={sheet.replay} name={sheet.name} />;
    case 'watch':
      return <ReplayTheatre {...props} replay={sheet.replay} finaleFrom={sheet.finaleFrom} />;
    case 'bot':
      return <BotTheatre {...props} />;
    case 'worlds':
      return <WorldMap {...props} />;
    case 'level':
      return <LevelSheet {...props} number={sheet.number} />;
    case 'ownLevels':
      return <OwnLevels {...props} />;
    case 'editor': {
      const own = props.model.library.levels.get(sheet.id);
      return own ? <Editor {...props} id={sheet.id} stored={own.level} /> : null;
    }
    case 'levelSettings':
      return null;
    case 'import':
      return <ImportSheet {...props} file={sheet.file} />;
    case 'keys':
      return <KeysSheet {...props} />;
    case 'erase':
      return <EraseSheet {...props} />;
    case 'versus':
      return <VersusSheet {...props} />;
    case 'online':
      return <OnlineSheet {...props} />;
    case 'paste':
      return <PasteSheet {...props} />;
    case 'copy':
      return <CopySheet {...props} text={sheet.text} />;
  }
}

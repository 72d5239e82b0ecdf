import type { JSX } from 'preact';
import { EraseDialog } from '../features/backup/erase-dialog';
import { ImportDialog } from '../features/backup/import-dialog';
import { LevelDialog } from '../features/campaign/level-dialog';
import { WorldMap } from '../features/campaign/world-map';
import { OptionsDialog } from '../features/classic/options-dialog';
import { KeysDialog } from '../features/controls/keys-dialog';
import { Editor } from '../features/editor/editor';
import { OwnLevels } from '../features/editor/own-levels';
import { BotViewer } from '../features/replays/bot-viewer';
import { GameDialog } from '../features/replays/game-dialog';
import { ReplayViewer } from '../features/replays/replay-viewer';
import { JoinDialog } from '../features/rooms/join-dialog';
import { CopyDialog, PasteDialog } from '../features/sharing/clipboard-dialogs';
import { VersusDialog } from '../features/versus/versus-dialog';
import type { ScreenProps, Sheet } from '../ui/model';

export function SheetView({ sheet, ...props }: ScreenProps & { sheet: Sheet }): JSX.Element | null {
  switch (sheet.kind) {
    case 'options':
      return <OptionsDialog {...props} />;
    case 'game':
      return <GameDialog {...props} replay={sheet.replay} name={sheet.name} />;
    case 'watch':
      return <ReplayViewer {...props} replay={sheet.replay} finaleFrom={sheet.finaleFrom} />;
    case 'bot':
      return <BotViewer {...props} />;
    case 'worlds':
      return <WorldMap {...props} />;
    case 'level':
      return <LevelDialog {...props} number={sheet.number} />;
    case 'ownLevels':
      return <OwnLevels {...props} />;
    case 'editor': {
      const own = props.model.store.levels.get(sheet.id);
      return own ? <Editor {...props} id={sheet.id} stored={own.level} /> : null;
    }
    case 'levelSettings':
      return null;
    case 'import':
      return <ImportDialog {...props} file={sheet.file} />;
    case 'keys':
      return <KeysDialog {...props} />;
    case 'erase':
      return <EraseDialog {...props} />;
    case 'versus':
      return <VersusDialog {...props} />;
    case 'online':
      return <JoinDialog {...props} />;
    case 'paste':
      return <PasteDialog {...props} />;
    case 'copy':
      return <CopyDialog {...props} text={sheet.text} />;
  }
}

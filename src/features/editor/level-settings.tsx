import type { JSX } from 'preact';
import { formatNumber } from '../../i18n/format';
import { menuTexts } from '../../i18n/texts';
import { EDGES } from '../../modes/classic';
import { changed, resized } from '../../modes/levels/editing';
import { flawsOf, isOnlyWarning } from '../../modes/levels/flaws';
import { LEVEL_LIMITS, type Level } from '../../modes/levels/level';
import { makeLevelText } from '../../modes/levels/level-text';
import { downloadText } from '../../platform/files';
import { limitText } from '../../storage/records/name';
import { Button, IconButton } from '../../ui/components/buttons';
import { Choice, Switch, TextField } from '../../ui/components/fields';
import { Modal } from '../../ui/components/modal';

interface StepperProps {
  label: string;
  value: number;
  range: readonly [least: number, most: number];
  stride?: number;
  show?(value: number): string;
  onChange(value: number): void;
}

function Stepper({
  label,
  value,
  range: [least, most],
  stride = 1,
  show = formatNumber,
  onChange,
}: StepperProps): JSX.Element {
  const { less, more } = menuTexts().editor;
  return (
    <div class="stepper">
      <span>{label}</span>
      <IconButton
        icon="minus"
        label={less(label)}
        onClick={() => onChange(Math.max(least, value - stride))}
      />
      <output>{show(value)}</output>
      <IconButton icon="plus" label={more(label)} onClick={() => onChange(Math.min(most, value + stride))} />
    </div>
  );
}

interface LevelSettingsProps {
  level: Level;
  onChange(level: Level): void;
  onClose(): void;
}

export function LevelSettings({ level, onChange, onClose }: LevelSettingsProps): JSX.Element {
  const { editor: texts, options } = menuTexts();
  const set = (changes: Partial<Level>): void => onChange(changed(level, changes));
  const { side, stepMs, length, goal, titleLength } = LEVEL_LIMITS;
  return (
    <Modal kind="sheet" title={texts.settings} onClose={onClose}>
      <div class="body fields paired">
        <TextField
          label={texts.title}
          placeholder={texts.untitled}
          value={level.title}
          limit={(typed) => limitText(typed, titleLength, titleLength)}
          onChange={(title) => set({ title: limitText(title, titleLength, titleLength) })}
        />
        <Stepper
          label={texts.width}
          value={level.width}
          range={side}
          onChange={(width) => onChange(resized(level, width, level.height))}
        />
        <Stepper
          label={texts.height}
          value={level.height}
          range={side}
          onChange={(height) => onChange(resized(level, level.width, height))}
        />
        <Stepper
          label={texts.stepTime}
          value={level.stepMs}
          range={stepMs}
          stride={10}
          show={texts.milliseconds}
          onChange={(ms) => set({ stepMs: ms })}
        />
        <Stepper
          label={texts.length}
          value={level.length}
          range={length}
          onChange={(cells) => set({ length: cells })}
        />
        <Stepper
          label={texts.goal}
          value={level.goal}
          range={goal}
          show={(foods) => (foods ? formatNumber(foods) : texts.allFood)}
          onChange={(foods) => set({ goal: foods })}
        />
        <Choice
          label={options.edges}
          value={level.edges}
          choices={EDGES}
          show={(edges) => options.edgeKinds[edges]}
          onChange={(edges) => set({ edges })}
        />
        <Switch label={texts.dark} value={level.dark} onChange={(dark) => set({ dark })} />
        <Button
          icon="install"
          label={texts.saveFile}
          disabled={!flawsOf(level).every(isOnlyWarning)}
          onClick={() => downloadText(level.title.trim() || texts.untitled, 'txt', makeLevelText(level))}
        />
      </div>
    </Modal>
  );
}

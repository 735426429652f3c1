import type { VNode } from 'preact';
import { say } from '../messages.ts';
import { classes } from '../ui/text.ts';
import { expectPicture } from './sight.ts';

interface Props {
  onPicture: (file: Blob) => void;
  /** For where a picture is not the main thing to do. */
  isCompact?: boolean;
}

export function PictureButtons({ onPicture, isCompact = false }: Props): VNode {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) onPicture(file);
    // Otherwise the same file could not be chosen again.
    input.value = '';
  };
  return (
    <div class="tools">
      <label class={classes('button file camera', isCompact ? 'compact' : 'primary')}>
        <input
          type="file"
          accept="image/*"
          capture="environment"
          onClick={expectPicture}
          onChange={onChange}
        />
        {say('page-take-photo')}
      </label>
      <label class={classes('button file', isCompact && 'compact')}>
        <input type="file" accept="image/*" onClick={expectPicture} onChange={onChange} />
        {say('page-choose-picture')}
      </label>
    </div>
  );
}

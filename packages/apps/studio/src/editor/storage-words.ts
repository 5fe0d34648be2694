import type { Translator } from '@tetris-elements/i18n';
import type { StoreReason } from '@tetris-elements/store';
import { storeProblems } from '@tetris-elements/ui/stored';

export function unkeptWords(problem: StoreReason, t: Translator): string {
  const advice = t.msg(
    'This browser does not keep your work. Save the lesson file under “Hand out” before you close this page.',
    { id: 'studio.unkept', desc: 'Storage is denied or full; Hand out is the tab studio.tab.handout' },
  );
  return `${storeProblems(t)[problem]} ${advice}`;
}

export function conflictWords({ msg }: Translator): string {
  return msg('Another tab changed the lesson at the same time. Both versions are now under “Your lessons”.', {
    id: 'studio.lessons.conflict',
    desc: 'Your lessons is the button studio.lessons',
  });
}

export function deletedWords({ msg }: Translator): string {
  return msg('This lesson was deleted in another tab. If you change it here, it is kept again.', {
    id: 'studio.lessons.deleted',
    desc: 'Above the open lesson',
  });
}

import { useLayoutEffect, useRef } from 'preact/hooks';

/** Office programs copy text together with a picture of it. A copied file may bring its name as text. */
function isText(data: DataTransfer, file: File): boolean {
  const text = data.getData('text/plain').trim();
  return text !== '' && !text.includes(file.name) && !/^\w+:\S+$/.test(text);
}

/** Hears a file that is dropped or pasted anywhere on the page. */
export function useBroughtPictures(onFile: (file: Blob) => void): void {
  const latest = useRef(onFile);
  latest.current = onFile;
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      if (!file || (event.type === 'paste' && isText(data, file))) return;
      event.preventDefault();
      latest.current(file);
    };
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('dragover', allowDrop, { signal });
    document.addEventListener('drop', (event: DragEvent) => take(event, event.dataTransfer), { signal });
    document.addEventListener('paste', (event: ClipboardEvent) => take(event, event.clipboardData), {
      signal,
    });
    return () => listening.abort();
  }, []);
}

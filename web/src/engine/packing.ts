// A lossless form of a text made of sorted runs of lines, such as a word table, that compresses to
// about half the size. The runs are merged, so that a word lies next to its inflections. Each line
// is then how much to cut from the line before, what to add, and which run it came from.

const FIRST_CODE = 'A'.charCodeAt(0);

export function pack(text: string): string {
  let run = 0;
  const lines = text
    .split('\n')
    .map((line, at, all) => ({ line, run: line < (all[at - 1] ?? '') ? ++run : run }));
  lines.sort((a, b) => Number(a.line > b.line) - Number(a.line < b.line));
  const packed = lines.map(({ line, run }, at) => {
    const before = lines[at - 1]?.line ?? '';
    let shared = 0;
    while (shared < line.length && line[shared] === before[shared]) shared++;
    return (
      String.fromCharCode(FIRST_CODE + before.length - shared) +
      line.slice(shared) +
      String.fromCharCode(FIRST_CODE + run)
    );
  });
  return packed.join('\n');
}

export function unpack(packed: string): string {
  const runs: string[][] = [];
  let line = '';
  for (const entry of packed.split('\n')) {
    line = line.slice(0, line.length - (entry.charCodeAt(0) - FIRST_CODE)) + entry.slice(1, -1);
    (runs[entry.charCodeAt(entry.length - 1) - FIRST_CODE] ??= []).push(line);
  }
  return runs.map((run) => run.join('\n')).join('\n');
}

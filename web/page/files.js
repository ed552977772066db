// Files that the user brings, by the picker or a drop, and takes away as downloads.
/* global tr -- from index.html */
import { callWithText } from './instance.js';
import { showMessage } from './message.js';

const OPENED = '/opened';
const LARGEST_MIB = 128;

export class Files {
  #program;

  attach(program) {
    this.#program = program;
    program.FS.mkdir(OPENED);
    program.FS.mkdir('/downloads');
    program.FS.chdir(OPENED);
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.open(event.dataTransfer.files[0]);
    });
  }

  pick() {
    const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
    input.oncancel = () => input.remove();
    input.onchange = () => {
      this.open(input.files[0]);
      input.remove();
    };
    document.body.append(input);
    try {
      input.showPicker();
    } catch (error) {
      input.remove(); // As for a pad's button, which does not count as the user's own act.
      showMessage(error.message);
    }
  }

  async open(file) {
    if (!file) return;
    try {
      if (file.size > LARGEST_MIB * 2 ** 20) throw new Error(tr('it is over {size} MiB', { size: LARGEST_MIB }));
      const path = `${OPENED}/${file.name}`;
      this.#program.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
      callWithText(this.#program, '_yokotame_drop', path);
    } catch (error) {
      showMessage(tr('{file}: cannot read: {cause}', { file: file.name, cause: error.message }));
    }
  }

  download(path) {
    const { FS } = this.#program;
    const blob = new Blob([FS.readFile(path)], { type: 'application/octet-stream' });
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    FS.unlink(path);
  }
}

// Lists the files of a drop or of a picker.
/* exported droppedFiles, pickedFiles */

/** @typedef {{path: string, file?: File}} Added a folder has no file, and comes before what is in it */
/** @typedef {(path: string) => boolean} Listed whether a folder is worth entering */

/**
 * @param {File[]} files
 * @return {Added[]}
 */
function pickedFiles(files) {
  const folder = files[0]?.webkitRelativePath.split('/')[0];
  return [
    ...(folder ? [{path: folder}] : []), ...files.map((file) => ({path: file.webkitRelativePath || file.name, file}))
  ];
}

/**
 * @param {any} handle
 * @param {string} path
 * @param {Listed} isListed
 * @return {AsyncGenerator<Added>}
 */
async function* filesOfHandle(handle, path, isListed) {
  if (handle.kind === 'file') {
    yield {path, file: await handle.getFile()};
  } else if (isListed(path)) {
    yield {path};
    for await (const inner of handle.values()) yield* filesOfHandle(inner, `${path}/${inner.name}`, isListed);
  }
}

/**
 * @param {any} entry
 * @param {Listed} isListed
 * @return {AsyncGenerator<Added>}
 */
async function* filesOfEntry(entry, isListed) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    yield {path, file: await new Promise((done, fail) => entry.file(done, fail))};
  } else if (isListed(path)) {
    yield {path};
    const reader = entry.createReader();
    /** @type {() => Promise<any[]>} */
    const readSome = () => new Promise((done, fail) => reader.readEntries(done, fail));
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
      for (const inner of some) yield* filesOfEntry(inner, isListed);
    }
  }
}

/**
 * @param {DataTransferItem[]} items
 * @param {Listed} isListed
 * @return {AsyncGenerator<Added>}
 */
function droppedFiles(items, isListed) {
  // They can be taken from the event only while it lasts.
  const taken = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    const handle = entry?.isDirectory && /** @type {any} */ (item).getAsFileSystemHandle?.();
    return {entry, handle, file: item.getAsFile()};
  });
  return (async function*() {
    for (const {entry, handle, file} of taken) {
      // On a page from disk Chromium reads a folder only by its handle, and other browsers have only entries.
      if (handle) {
        yield* filesOfHandle(await handle, String(entry?.name), isListed);
      } else if (entry?.isDirectory) {
        yield* filesOfEntry(entry, isListed);
      } else if (file) {
        yield {path: file.name, file};
      }
    }
  })();
}

// The file system as Go's WebAssembly port wants it: Node's callback API, with POSIX paths on every system.
import nodeFS from "node:fs";
import nodePath from "node:path";

/** How many of each call's first arguments are paths. */
const calls = {
  open: 1, mkdir: 1, readdir: 1, readlink: 1, stat: 1, lstat: 1, unlink: 1, rmdir: 1, chmod: 1, rename: 2,
  close: 0, fstat: 0, fsync: 0, fchmod: 0, read: 0, write: 0,
};

/**
 * Spells a path for Go. On Windows, C:\a becomes /C:/a and \\host\share\a becomes /||host|share/a.
 * @param {string} name
 */
export function toGo(name, path = nodePath) {
  if (path.sep === "/") return name;
  const plain = name.replace(/^\\\\\?\\(UNC\\)?/, (_, unc) => (unc ? "\\\\" : ""));
  const { root } = path.parse(plain);
  const volume = root.length > 1 ? "/" + root.replace(/[\\/]$/, "").replace(/[\\/]/g, "|").replace(/^\w:/, (drive) => drive.toUpperCase()) : "";
  return (root && volume + "/") + plain.slice(root.length).replaceAll("\\", "/");
}

/**
 * The reverse of toGo, for absolute paths.
 * @param {string} name
 */
export function fromGo(name, path = nodePath) {
  if (path.sep === "/") return name;
  // Go has checked the path with a backslash taken as a letter, so Windows must not split at it.
  if (name.includes("\\")) throw Object.assign(new Error(`invalid path ${name}`), { code: "EINVAL" });
  const [, volume, ...rest] = name.split("/");
  return volume.replaceAll("|", "\\") + "\\" + rest.join("\\");
}

/**
 * Each call finishes before it returns, which is much quicker than a trip through
 * Node's thread pool and holds up only the engine's own thread.
 * @param {any} fs
 */
export function filesForGo(fs = nodeFS, path = nodePath) {
  const methods = Object.entries(calls).map(([name, paths]) => [name, (/** @type {any[]} */ ...args) => {
    const callback = args.pop();
    let result;
    try {
      result = fs[name + "Sync"](...args.map((arg, i) => (i < paths ? fromGo(arg, path) : arg)));
    } catch (error) {
      return callback(error);
    }
    callback(null, name === "readlink" ? toGo(result, path) : result);
  }]);
  // Windows has no O_DIRECTORY, without which Go refuses to list a folder.
  return { ...Object.fromEntries(methods), writeSync: fs.writeSync, constants: { O_DIRECTORY: 0, ...fs.constants } };
}

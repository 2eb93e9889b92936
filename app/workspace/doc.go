// Package workspace is a user's folder of bots, maps and replays. It needs no display, and the commands and the
// window both use it.
//
//   - [Create] makes one. [Scan] lists it as a [Tree], and a [Watcher] reports its changes.
//   - A file's [Kind] comes from one table, which also says how [CheckFile] checks it.
//   - A [Plan] is a match by the names of its files.
//   - [Write] replaces a file whole or not at all, and [Replace] and [Trash] keep what would be lost.
//     A [TextFile] saves in the encoding that it found, and notices a change made by something else.
//   - A [Store] holds preferences and [Drafts], outside any workspace.
//
// A workspace may be a stranger's, with links that lead anywhere. Call [CheckInside] before writing to any
// place that the user did not name.
package workspace

// Package win32 holds the calls to Windows that Go's library lacks: jobs, pipes, the console, keyboard layouts, and
// watching a whole tree. On other systems it is empty.
//
// Start with [Job], which is how every process that Grimoire starts ends with it.
package win32

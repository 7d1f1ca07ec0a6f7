// Package treeview has the grammar and syntax tree of directory listings.
package treeview

import "github.com/undine/undine/parser/ast"

// Diagram is a listing.
type Diagram struct {
	ast.Meta
	// Entries are in source order, so each is followed by its contents.
	Entries []Entry
}

// Entry is a file or directory. It lies in the latest entry that is less deep.
type Entry struct {
	// Name is literal text, without a directory's closing slash.
	Name      ast.Text
	Directory bool
	Depth     int
	// Icon is a name such as "folder" or "logos:react", or "none" to have none.
	Icon        ast.Text
	Class       string
	Description ast.Text
	Span        ast.Span
}

package gitgraph

import (
	"cmp"
	"strconv"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type builder struct {
	*syntax.Reader
	diagram           *Diagram
	branches, commits map[string]int // by name and by id
	heads             []int          // the latest commit of each branch
	current           int            // the branch that is checked out
	tags              int
	// unsure is set once a statement could not be read, after which the history
	// is not the author's, and faults in it are not reported.
	unsure bool
}

// fault reports a statement that the history so far does not allow.
func (b *builder) fault(span ast.Span, code, format string, args ...any) *ast.Diagnostic {
	if b.unsure {
		return &ast.Diagnostic{}
	}
	return b.Errorf(span, code, format, args...)
}

func (b *builder) addBranch(branch Branch, head int) {
	b.current = len(b.heads)
	b.branches[branch.Name.Value] = b.current
	b.diagram.Branches, b.heads = append(b.diagram.Branches, branch), append(b.heads, head)
}

// readCommit returns the commit that the current statement describes with its
// options, which start at a token, and the value of any parent: among them.
func (b *builder) readCommit(kind Kind, options int) (c Commit, parent ast.Text) {
	c = Commit{Kind: kind, Branch: b.current, Parent: b.heads[b.current], Source: None, Span: b.Statement()}
	key := ""
	for _, t := range b.Tokens()[options:] {
		switch {
		case t.Value == "REVERSE":
			c.Mark = Reverse
		case t.Value == "HIGHLIGHT":
			c.Mark = Highlight
		case t.Type != syntax.String:
		case key == "id:":
			c.ID = syntax.Unescaped(t)
		case key == "tag:":
			c.Tags = append(c.Tags, syntax.Unescaped(t))
		case key == "parent:":
			parent = syntax.Unescaped(t)
		default:
			c.Message = syntax.Unescaped(t)
		}
		key = t.Value
	}
	return c, parent
}

func (b *builder) add(c Commit) {
	b.AddNodes(1)
	b.tags += len(c.Tags)
	b.Within(b.tags, b.Limits.Nodes, "tags")
	b.heads[b.current] = len(b.diagram.Commits)
	if c.ID.Value != "" {
		b.commits[c.ID.Value] = len(b.diagram.Commits)
	}
	b.diagram.Commits = append(b.diagram.Commits, c)
}

func (b *builder) commit(*commitStatement) {
	c, _ := b.readCommit(Plain, 1)
	if _, taken := b.commits[c.ID.Value]; taken {
		b.suggestNewID(b.Warnf(c.ID.Span, "duplicate-commit", "there is already a commit with the id %s", syntax.Excerpt(c.ID.Value)), c.ID)
	}
	b.add(c)
}

func (b *builder) suggestNewID(d *ast.Diagnostic, id ast.Text) {
	closingQuote := ast.Span{Start: id.Span.End - 1, End: id.Span.End - 1}
	d.Suggest("give the commit an id of its own", closingQuote, " ("+strconv.Itoa(len(b.diagram.Commits)+1)+")")
}

func (b *builder) branch(s *branchStatement) {
	branch := Branch{Name: syntax.Unescaped(s.Name), Span: b.Statement()}
	if i, exists := b.branches[branch.Name.Value]; exists {
		b.fault(branch.Name.Span, "branch-exists", "there is already a branch called %s", syntax.Excerpt(branch.Name.Value)).
			Suggest("check the branch out", branch.Span, "checkout "+s.Name.Value)
		b.current = i
		return
	}
	if syntax.Has(s.Order) {
		branch.Order = b.Float(s.Order)
	}
	b.AddNodes(1)
	b.addBranch(branch, b.heads[b.current])
}

func (b *builder) checkout(s *checkoutStatement) {
	name := syntax.Unescaped(s.Name)
	if i, exists := b.branches[name.Value]; exists {
		b.current = i
	} else if d := b.unknownBranch(name); d.Fix == nil {
		d.Suggest("create the branch", b.Statement(), "branch "+s.Name.Value)
		b.addBranch(Branch{Name: name}, b.heads[b.current])
	} else {
		b.current = 0
	}
}

// unknownBranch reports a name, with a fix if it is another word for the main branch.
func (b *builder) unknownBranch(name ast.Text) *ast.Diagnostic {
	d := b.fault(name.Span, "unknown-branch", "there is no branch called %s yet", syntax.Excerpt(name.Value))
	if name.Value == "master" || name.Value == "main" || name.Value == "trunk" {
		main := b.diagram.Branches[0].Name.Value
		d.Message += "; the first branch is called " + syntax.Excerpt(main)
		d.Suggest("name the first branch", name.Span, quoteName(main))
	}
	return d
}

func (b *builder) merge(s *mergeStatement) {
	name := syntax.Unescaped(s.Name)
	other, exists := b.branches[name.Value]
	if !exists {
		b.unknownBranch(name)
		return
	}
	c, _ := b.readCommit(Merge, 2)
	c.Source = b.heads[other]
	_, taken := b.commits[c.ID.Value]
	switch quoted := syntax.Excerpt; {
	case other == b.current:
		b.fault(name.Span, "merge-into-itself", "%s is the current branch; check out the branch to merge it into first", quoted(name.Value))
	case c.Parent == None:
		b.fault(name.Span, "nothing-to-merge", "the current branch needs a commit before anything is merged into it")
	case c.Source == None || c.Source == c.Parent:
		b.fault(name.Span, "nothing-to-merge", "%s has no commit of its own to merge", quoted(name.Value))
	case b.diagram.Commits[c.Parent].Branch == other:
		b.fault(name.Span, "merge-into-itself", "the current branch has no commit since it left %s, so it cannot take a merge of it", quoted(name.Value))
	case taken:
		b.suggestNewID(b.fault(c.ID.Span, "duplicate-commit", "there is already a commit with the id %s", quoted(c.ID.Value)), c.ID)
	default:
		b.add(c)
	}
}

func (b *builder) cherryPick(*cherryPickStatement) {
	c, parent := b.readCommit(CherryPick, 1)
	id := c.ID
	i, exists := b.commits[id.Value]
	if !exists {
		b.fault(cmp.Or(id.Span, c.Span), "unknown-commit", `cherry-pick needs the id of an earlier commit, as in cherry-pick id: "Fix login"`)
		return
	}
	source := &b.diagram.Commits[i]
	follows := func(p int) bool { return p != None && b.diagram.Commits[p].ID.Value == parent.Value }
	switch quoted := syntax.Excerpt; {
	case parent.Value != "" && !follows(source.Parent) && !follows(source.Source):
		b.fault(parent.Span, "not-a-parent", "%s is not a parent of %s", quoted(parent.Value), quoted(id.Value))
	case source.Kind == Merge && parent.Value == "":
		b.fault(id.Span, "missing-parent", "%s is a merge, so say with parent: which of its parents to follow", quoted(id.Value))
	case source.Branch == b.current:
		b.fault(id.Span, "pick-from-itself", "%s is already on the current branch", quoted(id.Value))
	case c.Parent == None:
		b.fault(id.Span, "nothing-to-pick-onto", "the current branch needs a commit before another is picked onto it")
	default:
		if c.ID, c.Source = (ast.Text{}), i; c.Tags == nil {
			if id.Value = "cherry-pick:" + id.Value; source.Kind == Merge {
				id.Value += "|parent:" + parent.Value
			}
			c.Tags = []ast.Text{id}
		}
		b.add(c)
	}
}

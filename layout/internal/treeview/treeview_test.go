package treeview_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestRowsAreIndentedAndDescriptionsAligned(t *testing.T) {
	p := diagramtest.Draw(t, "treeView-beta\nsrc/ ## code\n  <b>.go :::highlight ## tags\nREADME")
	src, file, readme := p.Find("entry", "src").Texts(), p.Find("entry", "<b>.go"), p.Find("entry", "README").Texts()
	if name := file.Texts()[0]; name.At.X <= src[0].At.X || name.At.Y <= src[0].At.Y || readme[0].At.X != src[0].At.X || name.String() != "<b>.go" {
		t.Errorf("rows: %v %v %v", src[0], name, readme[0])
	}
	if src[1].At.X != file.Texts()[1].At.X || src[0].Runs[0].Face != scene.Bold || !file.Box().Encloses(file.Texts()[1].Bounds()) {
		t.Error("want descriptions aligned, the directory bold and the whole row highlighted")
	}
}

func TestWhichEntriesHaveIcons(t *testing.T) {
	p := diagramtest.Draw(t, `%%{init: {"treeView": {"showIcons": true, "extensionIcons": {".txt": "none"}}}}%%
treeView-beta
dir/
a.go
b.TXT
c.go icon(none)
d.go icon(no:such)`)
	for id, want := range map[string]bool{"dir": true, "a.go": true, "b.TXT": false, "c.go": false, "d.go": true} {
		if got := len(p.Find("entry", id).Shapes()) > 0; got != want {
			t.Errorf("%s has an icon: %t", id, got)
		}
	}
}

func TestAnyListingIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		lines, phrases := diagramtest.Outline(t)
		p := diagramtest.Draw(t, "treeView-beta\nroot/ ## the top\n"+lines)
		p.Shows(phrases...)
		p.CheckClean()
	})
}

package inspect

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/undine/undine/internal/testkit"
)

func TestAFileStaysAsItWasSaved(t *testing.T) {
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		save := func(text string) string { return testkit.Must(saved.NewEncoder().String(text)) }
		want := save("graph TD\r\n甲 --> B\r\n%% why\r\n")
		for _, input := range []string{save("graph TD\r\n甲 -> B // why\r\n"), want} {
			file := Read(t.Context(), "-", strings.NewReader(input), false)
			testkit.Equal(t, []any{string(file.Fixed), file.Changed}, []any{want, input != want})
		}
	}
}

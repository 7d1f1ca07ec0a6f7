package layered

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAnyGraphIsDrawnWithoutFault(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { draw(t, randomGraph(t)) })
}

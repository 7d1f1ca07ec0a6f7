package sequence

import (
	"hash/fnv"
	"strconv"
	"strings"
)

// ids names elements after what they say, so that an element keeps its id when
// others are added, moved or removed.
type ids struct {
	uses map[uint32]int32
	text strings.Builder // holds every id, to spare an allocation for each
	key  []byte
}

// of returns an id such as "message-1k3x9qa". Elements that say the same are numbered from 2.
func (m *ids) of(kind string, content ...string) string {
	const mostHashed = 1024 // of a name, which every message may repeat
	m.key = append(m.key[:0], kind...)
	for _, part := range content {
		m.key = append(append(m.key, 0), part[:min(len(part), mostHashed)]...)
	}
	hash := fnv.New32a()
	_, _ = hash.Write(m.key) // never fails
	sum := hash.Sum32()
	m.key = strconv.AppendUint(append(m.key[:len(kind)], '-'), uint64(sum), 36)
	uses := m.uses[sum] + 1
	if m.uses[sum] = uses; uses > 1 {
		m.key = strconv.AppendInt(append(m.key, '-'), int64(uses), 10)
	}
	start := m.text.Len()
	m.text.Write(m.key)
	return m.text.String()[start:]
}

func (m *ids) reserve(count int) {
	m.uses = make(map[uint32]int32, count)
	m.text.Grow(count * len("message-1k3x9qa"))
}

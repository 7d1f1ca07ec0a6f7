package vault

import (
	"fmt"
	"strings"
)

const maxName = 64

// checkName accepts every name that a vault may already hold.
func checkName(name string) error {
	valid := name != "" && len(name) <= maxName && name[0] != '-' && name[0] != '_'
	for _, c := range []byte(name) {
		valid = valid && (c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '-' || c == '_')
	}
	if !valid {
		return fmt.Errorf("%w %.80q: use 1 to %d ASCII letters, digits, - and _, starting with a letter or digit", ErrName, name, maxName)
	}
	return nil
}

// checkNewName refuses a name whose files would not survive a copy of the vault
// to Windows or macOS.
func checkNewName(name string, files []string) error {
	upper := strings.ToUpper(name)
	switch upper {
	case "INDEX":
		return fmt.Errorf("%w %q: the vault's index has that name", ErrName, name)
	case "CON", "PRN", "AUX", "NUL":
		return deviceName(name)
	}
	if len(upper) == 4 && (upper[:3] == "COM" || upper[:3] == "LPT") && upper[3] >= '0' && upper[3] <= '9' {
		return deviceName(name)
	}
	for _, file := range files {
		if other, ok := topicOf(file); ok && other != name && strings.EqualFold(other, name) {
			return fmt.Errorf("%w %q: it differs only in case from %q", ErrName, name, other)
		}
	}
	return nil
}

func deviceName(name string) error {
	return fmt.Errorf("%w %q: Windows keeps it for a device", ErrName, name)
}

// topicOf returns the topic that a file belongs to.
func topicOf(file string) (string, bool) {
	name, _, _ := strings.Cut(file, ".")
	switch file[len(name):] {
	case sourceSuffix, historySuffix, archiveSuffix:
		return name, checkName(name) == nil
	}
	return "", false
}

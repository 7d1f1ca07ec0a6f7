package review

import (
	"os/exec"
	"runtime"
	"time"
)

// Browse shows a URL in the user's browser.
func Browse(url string) error {
	args := []string{"xdg-open", url}
	switch runtime.GOOS {
	case "darwin":
		args = []string{"open", url}
	case "windows":
		args = []string{"rundll32", "url.dll,FileProtocolHandler", url}
	}
	cmd := exec.Command(args[0], args[1:]...) // The URL is ours, and the browser outlives the call.
	if err := cmd.Start(); err != nil {
		return err
	}
	// An opener fails at once, or may last as long as the browser does.
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(time.Second):
		return nil
	}
}

package mcpserver

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/undine/undine/internal/workspace"
)

type client interface {
	ClientCapabilities() *mcp.ClientCapabilities
}

// grants returns the workspaces of one request, or else the question to put to
// the client first. Asking each time keeps up with roots that change.
//
//nolint:staticcheck // Roots are deprecated, but still how most hosts name the project.
func (o Options) grants(c client, answers mcp.InputResponseMap) (workspace.Grants, mcp.InputRequestMap, error) {
	if len(o.Workspaces) > 0 {
		return o.Workspaces, nil, nil
	}
	answer, answered := answers["roots"].(*mcp.ListRootsResult)
	if can := c.ClientCapabilities(); !answered && can != nil && can.RootsV2 != nil {
		return nil, mcp.InputRequestMap{"roots": &mcp.ListRootsParams{}}, nil
	}
	if !answered || len(answer.Roots) == 0 {
		grants, err := currentFolder()
		return grants, nil, err
	}
	// A root that is no folder of this machine grants nothing.
	var folders []string
	for _, root := range answer.Roots {
		if folder, err := workspace.Grant(localPath(root.URI)...); err == nil {
			folders = append(folders, folder...)
		}
	}
	grants, err := workspace.Grant(folders...)
	return grants, nil, err
}

// currentFolder grants nothing if the host has started us in a plugin's own
// folder, where saved work would go with the next update.
func currentFolder() (workspace.Grants, error) {
	here, err := workspace.Grant(".")
	if root := os.Getenv("PLUGIN_ROOT"); root != "" {
		if plugin, _ := workspace.Grant(root); slices.Equal(plugin, here) {
			return nil, errors.New("the host has not said where the project is; start undine mcp with --workspace, or use the undine command")
		}
	}
	return here, err
}

// localPath returns the one path that a file: URI names, or none.
func localPath(uri string) []string {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != "file" || u.Host != "" && u.Host != "localhost" || u.Path == "" {
		return nil
	}
	if drive := strings.TrimPrefix(u.Path, "/"); filepath.VolumeName(drive) != "" {
		return []string{drive}
	}
	return []string{u.Path}
}

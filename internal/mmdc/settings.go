package mmdc

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/parser/ast"
)

func (c *Command) runner() (*batch.Runner, error) {
	r := &batch.Runner{Find: findBlocks, Workers: c.Jobs, Stdin: c.Stdin, Stdout: c.Stdout}
	for _, file := range []string{c.Config, c.PuppeteerConfig, c.CSS} {
		if file != "" && !exists(file) {
			return nil, fmt.Errorf(`configuration file "%s" doesn't exist`, file)
		}
		r.Settings = append(r.Settings, file)
	}
	config, err := c.config()
	if err != nil {
		return nil, err
	}
	r.Options = []undine.Option{undine.WithConfig(config), undine.WithToday(time.Now())}
	r.Encode = c.encoder(config)
	for _, wanted := range c.IconPacks {
		prefix, file, err := c.findIconPack(wanted)
		if err != nil {
			return nil, err
		} else if file == "" {
			continue
		}
		pack, err := files.ReadIconPack(file)
		if err != nil {
			return nil, err
		}
		if prefix != "" {
			pack.Prefix = prefix
		}
		r.Options = append(r.Options, undine.WithIconPack(pack))
	}
	return r, nil
}

// config returns the file's configuration laid over that of the flags.
func (c *Command) config() (ast.Config, error) {
	// In a browser a gantt chart is as wide as the page.
	config := ast.Config{"theme": c.Theme, "gantt": map[string]any{"useWidth": c.pageWidth()}}
	if c.Config != "" {
		saved, err := files.ReadConfig(c.Config)
		if errors.Is(err, files.ErrNoTheme) {
			c.warn(err.Error())
		} else if err != nil {
			return nil, err
		}
		config = config.Merge(saved)
	}
	if c.CSS != "" || config.String("themeCSS", "") != "" {
		c.warn("undine does not apply --cssFile or themeCSS; set colours with themeVariables or classDef.")
	}
	return config, nil
}

// findIconPack returns the file of an npm package or of NAME#URL, and NAME. For a remote pack it gives no file.
func (c *Command) findIconPack(wanted string) (prefix, file string, err error) {
	prefix, address, isPair := strings.Cut(wanted, "#")
	if !isPair {
		file, err = installed(wanted)
		return "", file, err
	}
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Scheme == "":
		return "", "", fmt.Errorf("%s is not NAME#URL, such as logos#file:///icons/logos.json", wanted)
	case u.Scheme != "file" || u.Host != "" && u.Host != "localhost":
		c.warn("undine fetches nothing, so the icon pack " + prefix + " is left out; download it and give a file:// URL.")
		return "", "", nil
	}
	// A path on Windows follows a slash, as in file:///C:/icons.json.
	if bare := strings.TrimPrefix(u.Path, "/"); filepath.VolumeName(bare) != "" {
		u.Path = bare
	}
	return prefix, filepath.FromSlash(u.Path), nil
}

// installed finds a package's icons in a node_modules of this folder or one above it, or in NODE_PATH.
func installed(name string) (string, error) {
	folder, err := os.Getwd()
	if err != nil {
		return "", err
	}
	var places []string
	for last := ""; folder != last; last, folder = folder, filepath.Dir(folder) {
		places = append(places, filepath.Join(folder, "node_modules"))
	}
	for _, place := range append(places, filepath.SplitList(os.Getenv("NODE_PATH"))...) {
		if file := filepath.Join(place, name, "icons.json"); exists(file) {
			return file, nil
		}
	}
	return "", fmt.Errorf("could not find the icon pack %s; undine fetches nothing, so run 'npm install %s' first", name, name)
}

package sanitize

import (
	"encoding/base64"
	"net/url"
	"strings"
)

// URL returns a link as a browser would read it, if it is an http, https,
// mailto or relative one. For any other it returns "" and false.
func URL(link string) (string, bool) {
	// Browsers pass over these wherever they stand, as in "java\nscript:".
	link = strings.TrimSpace(plain(strings.Map(func(r rune) rune {
		if r < ' ' {
			return -1
		}
		return r
	}, link)))
	// Opened from a Windows disk, two leading slashes name a file server.
	if link == "" || strings.HasPrefix(link, `\\`) || strings.HasPrefix(link, `/\`) || strings.HasPrefix(link, `\/`) {
		return "", false
	}
	if strings.HasPrefix(link, "//") {
		return "https:" + link, true
	}
	if end := strings.IndexAny(link, ":/?#"); end >= 0 && link[end] == ':' {
		switch strings.ToLower(link[:end]) {
		case "http", "https", "mailto":
		default:
			return "", false
		}
	}
	return link, true
}

func isTarget(target string) bool {
	return target == "_blank" || target == "_self" || target == "_parent" || target == "_top"
}

// Image returns the media type and the bytes of a data: URL that holds a PNG,
// JPEG, GIF, WebP or SVG picture. It does not clean the picture.
func Image(dataURL string) (mediaType string, data []byte, ok bool) {
	header, payload, found := strings.Cut(strings.TrimSpace(dataURL), ",")
	header, isData := strings.CutPrefix(strings.ToLower(header), "data:")
	mediaType, _, _ = strings.Cut(header, ";")
	switch mediaType {
	case "image/jpg":
		mediaType = "image/jpeg"
	case "image/png", "image/jpeg", "image/gif", "image/webp", svgMediaType:
	default:
		return "", nil, false
	}
	if !found || !isData {
		return "", nil, false
	}
	if unescaped, err := url.PathUnescape(payload); err == nil {
		payload = unescaped
	}
	if !strings.HasSuffix(header, ";base64") {
		return mediaType, []byte(payload), true
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(payload), ""), "="))
	return mediaType, data, err == nil
}

const svgMediaType = "image/svg+xml"

// maxImageDepth is how deep pictures may lie inside one another.
const maxImageDepth = 2

// imageURL returns a clean data: URL for the picture, or "".
func imageURL(dataURL string, depth int) string {
	mediaType, data, ok := Image(dataURL)
	if !ok || depth >= maxImageDepth {
		return ""
	}
	if mediaType == svgMediaType {
		var err error
		if data, err = cleanSVG(data, depth+1); err != nil {
			return ""
		}
	}
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

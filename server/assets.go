package server

import (
	"cmp"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"
)

// assetTypes does not depend on the machine's MIME tables, which may lack these.
var assetTypes = map[string]string{
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".txt":   "text/plain; charset=utf-8",
	".otf":   "font/otf",
	".ttf":   "font/ttf",
	".woff":  "font/woff",
	".woff2": "font/woff2",
}

// encodings lists an asset's possible forms, the smallest first.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}, {"", ""}}

func (s *Server) asset(c *gin.Context) error {
	name := strings.TrimPrefix(c.Param("file"), "/")
	if lib := s.offered().named(c.Param("lib")); lib != nil && fs.ValidPath(name) {
		for _, files := range []fs.FS{lib.renderer.Assets(), lib.formerAssets} {
			for _, encoding := range encodings {
				if files == nil || encoding.name != "" && !accepts(c.Request, encoding.name) {
					continue
				}
				sent := sendAsset(c, files, name, encoding.name, encoding.suffix)
				if sent {
					return nil
				}
			}
		}
	}
	return refuse(http.StatusNotFound, "not_found", "there is no asset %.200q", c.Request.URL.Path)
}

// sendAsset reports whether files has the asset in that form.
func sendAsset(c *gin.Context, files fs.FS, name, encoding, suffix string) bool {
	file, err := files.Open(name + suffix)
	if err != nil {
		return false
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || info.IsDir() {
		return false
	}
	extension := path.Ext(name)
	c.Header("Content-Type", cmp.Or(assetTypes[extension], mime.TypeByExtension(extension), "application/octet-stream"))
	c.Header("Content-Encoding", encoding)
	c.Header("Content-Length", strconv.FormatInt(info.Size(), 10))
	c.Header("Cache-Control", "public, max-age=31536000, immutable")
	c.Header("Vary", "Accept-Encoding")
	_, _ = io.Copy(c.Writer, file) // the client sees a short body, or has left
	return true
}

// accepts reports whether a request's Accept-Encoding names an encoding with a weight above zero.
func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, parameter, _ := strings.Cut(offer, ";")
		if strings.EqualFold(strings.TrimSpace(name), encoding) {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}

package browser

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

var executables = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
	"chrome-headless-shell", "chromium-headless-shell",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
}

// Find returns the Chromium that Launch would start, given Options.Path.
func Find(path string) (string, error) {
	path = cmp.Or(path, os.Getenv("CTXSERVE_CHROMIUM"))
	if path != "" {
		found, err := exec.LookPath(path)
		if err != nil {
			return "", fmt.Errorf("%w: %w; set CTXSERVE_CHROMIUM to its executable", ErrNotFound, err)
		}
		return found, nil
	}
	for _, name := range executables {
		if found, err := exec.LookPath(name); err == nil {
			return found, nil
		}
	}
	return "", fmt.Errorf("%w on PATH: install it (on Debian, apt-get install chromium), or set CTXSERVE_CHROMIUM to its executable", ErrNotFound)
}

var disabledFeatures = []string{
	// Services that use the network or the processor unasked.
	"AutofillServerCommunication", "CertificateTransparencyComponentUpdater", "DialMediaRouteProvider",
	"GlobalMediaControls", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "Translate",
	// Parts of the unseen toolbar, which start a renderer process for each window.
	"InitialWebUI", "PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup", "WebUIReloadButton",
	// A page that was left is gone, and a new one takes input at once.
	"BackForwardCache", "PaintHolding",
	// What an input starts, such as sending its events, does not wait for a frame.
	"DeferRendererTasksAfterInput",
	// One tab's hang or crash is its own.
	"ProcessPerSiteUpToMainFrameThreshold",
}

func defaultFlags() []string {
	flags := []string{
		"--headless", "--remote-debugging-pipe", "--no-startup-window", "--no-first-run", "--no-default-browser-check",
		"--password-store=basic", "--use-mock-keychain", "--mute-audio", "--lang=en-US",
		"--disable-features=" + strings.Join(disabledFeatures, ","),

		// Nothing runs but our pages.
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--disable-default-apps", "--disable-extensions", "--disable-component-extensions-with-background-pages",
		"--disable-breakpad", "--disable-client-side-phishing-detection", "--disable-domain-reliability",
		"--disable-field-trial-config", "--metrics-recording-only", "--no-pings", "--proxy-server=direct://",

		// A screenshot crosses one process less.
		"--in-process-gpu",
		// Chromium also draws the part of each page that fits its window, which nobody sees. With no part at all, it takes no screenshot.
		"--window-size=500,200",

		// Every tab runs at full speed, in a process of its own.
		"--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows",
		"--disable-renderer-backgrounding", "--disable-ipc-flooding-protection", "--disable-hang-monitor",
		"--renderer-process-limit=1024", "--allow-pre-commit-input",

		// The same page gives the same pixels, whatever was drawn before it.
		"--disable-gpu", "--disable-partial-raster", "--disable-skia-runtime-opts", "--disable-lcd-text",
		"--force-color-profile=srgb", "--force-device-scale-factor=1",
		"--disable-smooth-scrolling", "--disable-checker-imaging",
		// Only the headless shell heeds this. It is what the full browser does, so the two draw text alike.
		"--font-render-hinting=slight",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium refuses to start as root without it
	}
	return flags
}

// Package pages holds the browser tests of pages and menus. Each runs in
// every library, with real input events, against a real server.
package pages

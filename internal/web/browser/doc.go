// Package browser holds the tests that play the page in a real Chromium.
//
// They find it on PATH, or at WAR_TEST_CHROMIUM, and skip without it. With
// WAR_TEST_SCREENSHOTS set to a folder, the tour of every screen saves pictures there.
package browser

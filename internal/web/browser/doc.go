// Package browser holds the tests that play the page in real browsers: all of it in
// Chromium, and on Linux the main journeys in WebKit and Firefox. They build the page
// from its source first, and skip a browser that is missing.
//
// They find Chromium on PATH, or at WAR_TEST_CHROMIUM. With WAR_TEST_SCREENSHOTS
// set to a folder, the tours of the screens save pictures there.
package browser

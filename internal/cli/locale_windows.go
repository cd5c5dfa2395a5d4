package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// localeVariable answers for LANG, which Windows does not set, with the language of its interface.
func localeVariable(name string) string {
	value := os.Getenv(name)
	if name == "LANG" && value == "" {
		if languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME); len(languages) > 0 {
			return languages[0]
		}
	}
	return value
}
